format: 1
objective: add-three-numbers
title: Add three numbers
ages: {from: 6, to: 8}
facts:
  kind: add
  numbers: 1..9
  terms: 3
