format: 1
objective: cross-ten
title: Add past ten
ages: {from: 6, to: 7}
facts:
  kind: add
  numbers: 2..9
  answer: 11..18
