format: 1
objective: compare-to-20
title: Compare numbers to 20
ages: {from: 5, to: 6}
facts:
  kind: compare
  numbers: 0..20
