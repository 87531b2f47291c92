format: 1
deck: tables-6-to-9
title: Times tables from 6 to 9
text: Each multiplication, such as 7×8, has a card with its product.
age: 8
skills: [multiplication, comparing, matching]
cards: 6×6 36 6×7 42 6×8 48 7×7 49 6×9 54 7×8 56 7×9 63 8×8 64 8×9 72 9×9 81
colours: 2
face: numeral
