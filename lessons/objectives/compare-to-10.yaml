format: 1
objective: compare-to-10
title: Compare numbers to 10
ages: {from: 4, to: 6}
facts:
  kind: compare
  numbers: 0..10
