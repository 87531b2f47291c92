format: 1
objective: add-tenths
title: Add tenths
ages: {from: 9, to: 10}
facts:
  kind: add
  numbers: 0.1..0.9 by 0.1
