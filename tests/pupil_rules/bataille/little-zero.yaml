format: 1
variant: little-zero
for: [bataille]
title: The little 0 beats the 10.
allow:
  upsets: card.value == 0 and other.value == 10
