format: 1
objective: tens-and-ones
title: Tens and ones
ages: {from: 6, to: 7}
facts:
  kind: place-value
  numbers: 10..99
