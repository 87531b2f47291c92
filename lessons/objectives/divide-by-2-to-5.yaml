format: 1
objective: divide-by-2-to-5
title: Divide by 2 to 5
ages: {from: 8, to: 9}
facts:
  kind: divide
  first: 4..50
  second: 2..5
  answer: 2..10
