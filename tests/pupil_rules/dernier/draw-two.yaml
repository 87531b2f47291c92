format: 1
variant: draw-two
for: [dernier]
title: A 2 and the next one draws two, unless they have a 2; then it adds up.
needs: [threats]
add:
  draw_two:
    when: card_played
    if: card.value == 2
    do:
      - threaten: {card: card, count: 2}
