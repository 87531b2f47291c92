format: 1
deck: subtractions
title: Subtractions and their results
text: Each subtraction, such as 12−5, has a card with its result.
age: 7
skills: [subtraction, comparing, matching]
cards: 10−9 1 11−9 2 10−7 3 12−8 4 13−8 5 14−8 6 12−5 7 15−7 8 16−7 9 18−8 10
colours: 2
face: numeral
