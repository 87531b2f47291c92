format: 1
deck: tenths
title: Tenths from 0 to 1
text: The decimals 0.1, 0.2 and so on. Each has its complement to 1.
age: 9
skills: [place-value, comparing, addition]
cards: 0..1 by 0.1
colours: 4
face: numeral
