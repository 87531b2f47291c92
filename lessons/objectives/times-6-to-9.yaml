format: 1
objective: times-6-to-9
title: Times tables of 6 to 9
ages: {from: 8, to: 10}
facts:
  kind: multiply
  numbers: 6..9
