format: 1
deck: fraction-bars
title: Fractions in bars
text: Halves, thirds, quarters, sixths and eighths, up to one whole.
age: 7
skills: [fractions, comparing]
cards: 1/2 2/2 1/3 2/3 3/3 1/4 2/4 3/4 4/4 1/6 2/6 3/6 4/6 5/6 1/8 2/8 3/8 4/8 6/8 7/8
colours: 2
face: fraction-bar
