format: 1
variant: plain-zero
for: [following]
title: {en: Ordinary zeros, fr: Zéros ordinaires, it: Zeri normali}
text:
  en: A zero is an ordinary card of its colour.
  fr: Un zéro est une carte ordinaire de sa couleur.
  it: Uno zero è una carta normale del suo colore.
age: 7
skills: [comparing]
replace:
  colour_of: card.colour
