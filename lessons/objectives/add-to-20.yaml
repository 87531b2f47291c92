format: 1
objective: add-to-20
title: Addition tables
ages: {from: 6, to: 7}
facts:
  kind: add
  numbers: 1..10
