format: 1
variant: swap-hands
for: [dernier]
title: With a 7, I swap hands with anyone I want.
add:
  swap_hands:
    when: card_played
    if: card.value == 7
    do:
      - choose: {other: after(player)}
      - swap: hand with other.hand
