format: 1
objective: add-to-10
title: Sums to 10
ages: {from: 5, to: 6}
facts:
  kind: add
  numbers: 1..9
  answer: 2..10
