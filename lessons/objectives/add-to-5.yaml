format: 1
objective: add-to-5
title: Sums to 5
ages: {from: 4, to: 5}
facts:
  kind: add
  answer: 1..5
