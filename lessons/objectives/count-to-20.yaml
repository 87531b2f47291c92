format: 1
objective: count-to-20
title: Count from 10 to 20
ages: {from: 5, to: 6}
facts:
  kind: count
  numbers: 10..20
