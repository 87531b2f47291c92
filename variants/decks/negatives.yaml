format: 1
deck: negatives
title: From −10 to 10
text: Numbers below and above zero, as on a thermometer.
age: 10
skills: [comparing, addition]
cards: -10..10
colours: 2
face: numeral
