format: 1
objective: make-100
title: Make 100
ages: {from: 7, to: 9}
facts:
  kind: add
  numbers: 5..95 by 5
  answer: 100
