format: 1
objective: divide-by-6-to-9
title: Divide by 6 to 9
ages: {from: 9, to: 10}
facts:
  kind: divide
  first: 12..90
  second: 6..9
  answer: 2..10
