format: 1
objective: count-to-10
title: Count to 10
ages: {from: 4, to: 6}
facts:
  kind: count
  numbers: 1..10
