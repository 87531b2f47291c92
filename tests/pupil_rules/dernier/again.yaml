format: 1
variant: again
for: [dernier]
title: With a 5, I go again.
add:
  again:
    when: card_played
    if: card.value == 5
    do:
      - set: next_player = player
