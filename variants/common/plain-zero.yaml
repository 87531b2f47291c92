format: 1
variant: plain-zero
for: [following]
title: Ordinary zeros
text: A zero is an ordinary card of its colour.
age: 7
skills: [comparing]
replace:
  colour_of: card.colour
