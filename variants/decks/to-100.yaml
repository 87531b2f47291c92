format: 1
deck: to-100
title: Numbers to 100
text: Every number from 1 to 100, once.
age: 6
skills: [comparing, place-value]
cards: 1..100
colours: 1
face: numeral
