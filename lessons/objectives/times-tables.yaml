format: 1
objective: times-tables
title: All the times tables
ages: {from: 8, to: 10}
facts:
  kind: multiply
  numbers: 2..10
