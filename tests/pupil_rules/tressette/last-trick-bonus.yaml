format: 1
variant: last-trick-bonus
for: [tressette]
title: Last trick bonus
text: Whoever takes the last trick gets two more points.
add:
  bonus:
    score: 2 if last_taker in team else 0
