format: 1
deck: to-20
title: Numbers to 20
text: The numbers from 0 to 20, in numerals.
age: 6
skills: [comparing, addition, subtraction]
cards: 0..20
colours: 2
face: numeral
