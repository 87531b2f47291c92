format: 1
variant: ten-rounds
for: [bataille]
title: After ten rounds we stop and count.
allow:
  game_over: length >= 10
