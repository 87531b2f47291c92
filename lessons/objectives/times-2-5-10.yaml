format: 1
objective: times-2-5-10
title: Times tables of 2, 5 and 10
ages: {from: 7, to: 8}
facts:
  kind: multiply
  first: 2 5 10
  second: 1..10
