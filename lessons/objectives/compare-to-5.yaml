format: 1
objective: compare-to-5
title: Compare amounts to 5
ages: {from: 3, to: 5}
facts:
  kind: compare
  numbers: 1..5
