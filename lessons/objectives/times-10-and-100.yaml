format: 1
objective: times-10-and-100
title: Multiply by 10 and 100
ages: {from: 8, to: 9}
facts:
  kind: multiply
  first: 10 100
  second: 2..30
