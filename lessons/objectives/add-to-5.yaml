format: 1
objective: add-to-5
title: Sums to 5
ages: {from: 5, to: 6}
facts:
  kind: add
  answer: 1..5
