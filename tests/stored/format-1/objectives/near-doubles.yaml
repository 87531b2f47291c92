format: 1
objective: near-doubles
title: {en: Near doubles, fr: Presque doubles}
ages: {from: 6, to: 7}
facts:
  - kind: add
    numbers: 2..10
    gap: 0 1
  - 7x8 6x9
