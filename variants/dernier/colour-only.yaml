format: 1
variant: colour-only
for: [dernier]
title: Colour only
text: Only the colour matches, not the number.
age: 3
skills: [matching]
replace:
  matches:
    is: card.colour == top(discard).colour
    phrase: the same colour as the top card
rulings:
  - Zeros still go on anything, or the colour could never change.
