format: 1
objective: make-100
title: Make 100
ages: {from: 7, to: 9}
facts:
  - {kind: add, numbers: 0..100 by 5, answer: 100}
  - {kind: subtract, first: 100, second: 0..100 by 5}
