format: 1
objective: compare-fractions
title: Compare fractions
ages: {from: 8, to: 10}
facts:
  kind: compare
  numbers: 1/2 1/3 2/3 1/4 2/4 3/4 1/5 2/5 3/5 4/5 1/6 2/6 3/6 4/6 5/6 1/8 2/8 3/8 4/8 5/8 6/8 7/8
