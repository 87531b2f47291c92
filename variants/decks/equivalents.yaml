format: 1
deck: equivalents
title: Fractions, decimals and percentages
text: Each number is written in four ways, such as 3/4, 6/8, 0.75 and 75%.
age: 10
skills: [fractions, matching, comparing]
cards: 1/10 10/100 0.1 10% 1/5 2/10 0.2 20% 1/4 2/8 0.25 25% 2/5 4/10 0.4 40% 1/2 2/4 0.5 50% 3/5 6/10 0.6 60% 3/4 6/8 0.75 75% 4/5 8/10 0.8 80% 9/10 90/100 0.9 90%
colours: 1
face: numeral
