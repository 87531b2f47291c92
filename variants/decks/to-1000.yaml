format: 1
deck: to-1000
title: Numbers to 1000
text: Numbers that share their digits, such as 307, 370 and 703.
age: 7
skills: [comparing, place-value]
cards: 89 98 99 100 101 110 189 198 199 200 245 254 307 370 425 452 499 500 505 524 542 550 660 666 703 730 809 890 908 980 999 1000
colours: 1
face: numeral
