format: 1
variant: hold-three
for: [bataille]
title: I hold three cards and I pick one.
zones:
  hand: {per: player, seen_by: owner}
replace:
  cards_left: count(pile) + count(hand)
  turn_over:
    do:
      - move: shown to stake
      - move: top(pile, 3 - count(hand)) to hand
      - repeat:
          times: cards_turned
          while: hand
          do:
            - choose: {card: hand}
            - move: card to shown
      - announce: cards_shown(shown)
