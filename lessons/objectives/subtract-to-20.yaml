format: 1
objective: subtract-to-20
title: Subtract from 11 to 20
ages: {from: 6, to: 8}
facts:
  kind: subtract
  first: 11..20
  second: 1..10
