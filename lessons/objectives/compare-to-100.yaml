format: 1
objective: compare-to-100
title: Compare numbers to 100
ages: {from: 6, to: 7}
facts:
  kind: compare
  numbers: 0..100
