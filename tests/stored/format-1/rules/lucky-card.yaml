format: 1
variant: lucky-card
title: Lucky card
text: The {value} goes on anything, and whoever lays it draws a card and goes again.
uses: [may_play, card_played, draw, next_player]
value: {default: 7, from: 0, to: 10}
allow:
  may_play: card.value == value
add:
  luck:
    when: card_played
    if: card.value == value
    do:
      - draw: 1
      - set: next_player = player
