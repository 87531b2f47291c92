format: 1
deck: tables-2-to-5
title: Times tables from 2 to 5
text: Each multiplication, such as 4×7, has a card with its product.
age: 7
skills: [multiplication, comparing, matching]
cards: 2×4 8 2×7 14 2×8 16 3×3 9 3×4 12 3×6 18 3×7 21 3×9 27 4×6 24 4×7 28 4×8 32 4×9 36 5×3 15 5×4 20 5×6 30 5×7 35 5×8 40 5×9 45
colours: 1
face: numeral
