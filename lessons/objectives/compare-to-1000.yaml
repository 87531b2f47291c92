format: 1
objective: compare-to-1000
title: Compare three-digit numbers
ages: {from: 7, to: 8}
facts:
  kind: compare
  numbers: 100..999
