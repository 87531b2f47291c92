format: 1
variant: last-trick
for: [tressette]
needs: [eights]
title: Last trick
text: The last trick is worth a point.
age: 8
skills: [addition, strategy]
add:
  last_trick:
    title: Last trick
    score: 1 if last_taker in team else 0
