format: 1
objective: count-to-5
title: Count to 5
ages: {from: 3, to: 4}
facts:
  kind: count
  numbers: 1..5
