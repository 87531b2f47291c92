format: 1
variant: sandwich
for: [un-deux-trois]
title: Sandwich
text: Slap a sandwich, like 4, 7, 4.
allow:
  may_slap: count(table) >= 3 and top(table).value == from_top(table, 3).value
