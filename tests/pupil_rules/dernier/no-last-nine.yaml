format: 1
variant: no-last-nine
for: [dernier]
title: You may not finish on a 9.
forbid:
  may_play: card.value == 9 and count(hand) == 1
