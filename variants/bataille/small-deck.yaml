format: 1
variant: small-deck
for: [bataille]
title: {en: Small deck, fr: Petit jeu, it: Mazzo piccolo}
text:
  en: Only the cards 0 to 4, and two cards face down in a battle.
  fr: Seulement les cartes de 0 à 4, et deux cartes cachées dans une bataille.
  it: Solo le carte da 0 a 4, e due carte coperte in una battaglia.
age: 3
skills: [counting, comparing]
set: {max_value: 4, face_down: 2}
