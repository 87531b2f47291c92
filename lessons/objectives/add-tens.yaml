format: 1
objective: add-tens
title: Add tens
ages: {from: 6, to: 7}
facts:
  kind: add
  numbers: 10..90 by 10
