format: 1
deck: fingers
title: Fingers from 1 to 5
text: The fingers of one hand, for the very first games.
age: 3
skills: [counting, comparing]
cards: 1..5
colours: 4
face: fingers
