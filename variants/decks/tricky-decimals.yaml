format: 1
deck: tricky-decimals
title: Tricky decimals
text: "The longer number is not always the larger: 0.7 beats 0.65, and ties with 0.70."
age: 9
skills: [place-value, comparing]
cards: 0.05 0.07 0.09 0.1 0.10 0.125 0.15 0.2 0.25 0.3 0.305 0.35 0.5 0.50 0.65 0.7 0.70 0.99 1.05 1.15 1.2 1.5
colours: 2
face: numeral
