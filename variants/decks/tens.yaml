format: 1
deck: tens
title: Tens to 100
text: 0, 10, 20 and so on, up to 100.
age: 6
skills: [comparing, addition, place-value]
cards: 0..100 by 10
colours: 4
face: numeral
