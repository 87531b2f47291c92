format: 1
deck: dice
title: Dice from 1 to 6
text: The patterns of a die, to be known at a glance.
age: 3
skills: [counting, comparing]
cards: 1..6
colours: 4
face: dice
