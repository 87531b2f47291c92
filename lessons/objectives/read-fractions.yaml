format: 1
objective: read-fractions
title: Recognise simple fractions
ages: {from: 7, to: 9}
facts:
  kind: fraction
  numbers: 1/2 1/3 2/3 1/4 2/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6
