format: 1
objective: make-ten
title: Make ten
ages: {from: 5, to: 7}
facts:
  - {kind: add, answer: 10}
  - {kind: subtract, first: 10, second: 0..10}
