format: 1
objective: subtract-to-10
title: Differences to 10
ages: {from: 5, to: 7}
facts:
  kind: subtract
  numbers: 0..10
