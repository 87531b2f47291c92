format: 1
objective: times-3-and-4
title: Times tables of 3 and 4
ages: {from: 7, to: 8}
facts:
  kind: multiply
  first: 3 4
  second: 1..10
