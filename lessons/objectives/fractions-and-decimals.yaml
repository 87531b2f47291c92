format: 1
objective: fractions-and-decimals
title: Link fractions and decimals
ages: {from: 9, to: 10}
facts:
  kind: compare
  numbers: 1/10 1/5 1/4 3/10 2/5 1/2 3/5 7/10 3/4 4/5 0.1 0.2 0.25 0.3 0.4 0.5 0.6 0.7 0.75 0.8
