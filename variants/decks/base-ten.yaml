format: 1
deck: base-ten
title: Tens and ones in blocks
text: Numbers that are easily mixed up, such as 13 and 31, in base-ten blocks.
age: 6
skills: [counting, comparing, place-value]
cards: 9 12 13 15 19 20 21 24 26 30 31 35 40 42 47 51 53 62 74 91
colours: 2
face: base-ten
