format: 1
objective: hundreds-tens-and-ones
title: Hundreds, tens and ones
ages: {from: 7, to: 8}
facts:
  kind: place-value
  numbers: 100..999
