format: 1
objective: compare-decimals
title: Compare decimals
ages: {from: 9, to: 10}
facts:
  kind: compare
  numbers: 0.05..1.95 by 0.05
