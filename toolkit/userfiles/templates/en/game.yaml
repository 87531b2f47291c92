# A whole game. A line that starts with # is a note for people.
format: 1
game: my-game
title: Higher and higher
text: Lay a higher card than the last one to get a point.
extends: [hands, turns]  # each has a hand, and plays in turn
deck: dots
players: [2, 3, 4]
settings:
  hand_size:
    title: Cards dealt to each player
    default: 5
    from: 1
    to: 10
zones:
  discard:
    title: the discards
    seen_by: everyone
    shown_as: pile
rules:
  cards_needed: hand_size * player_count + 1
  setup:
    do:
      - deal: {count: hand_size, to: hand}
      - move: top(stock) to discard
  turn:
    text: Take turns to lay a card. If it is higher than the top card, you get a point.
    do:
      - choose:
          card: hand
          where: may_play(card)
      - let: before = top(discard)
      - move: card to discard
      - announce: card_played
      - if: card.value > before.value
        then: [higher]
  higher:
    title: Higher cards
    do:
      - gain: 1
  game_over:
    text: The game ends when the hands are empty.
    is: all(not hand for player in players)
  winners:
    text: The most points win.
