format: 1
variant: wild-eight
for: [dernier]
title: An 8 goes on anything.
allow:
  may_play: card.value == 8
