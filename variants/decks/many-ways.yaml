format: 1
deck: many-ways
title: From 1 to 10 in four ways
text: "Numerals, ten-frames, fingers and dice: each colour shows the numbers in its own way."
age: 5
skills: [counting, matching, comparing]
cards: 1..10
colours: 4
face: mixed
