format: 1
deck: additions
title: Additions and their sums
text: Each addition, such as 8+5, has a card with its sum.
age: 6
skills: [addition, comparing, matching]
cards: 2+3 5 3+3 6 3+4 7 5+3 8 4+5 9 7+3 10 6+5 11 8+4 12 8+5 13 7+7 14 9+6 15 9+7 16
colours: 2
face: numeral
