# Games in which players take turns to get rid of their cards, and the first with none wins.
# The game says what a turn is, and follows `lay` for each card that is laid.
#
#   extends:
#     - shedding: {laid_to: table}
#   rules:
#     turn:
#       do: [choose: {card: hand}, lay: card]
format: 1
family: shedding
title: Getting rid of your cards
extends: [hands, turns]
parameters:
  laid_to: {default: discard, text: The zone where a laid card goes.}
  idle_if: {default: yes, text: Whether a turn that begins now counts towards ending a blocked game.}
  drawing_unblocks: {default: yes, text: Whether drawing a card keeps the game going as laying one does.}
variables:
  idle_turns: 0  # since the game last moved on; a whole round of them ends it
rules:
  lay:
    given: [card]
    do:
      - move: card to $laid_to
      - set: idle_turns = 0
      - announce: card_played
  # Before any other reaction, so that a last card has no power.
  going_out:
    when: card_played
    if: not hand
    priority: 1000
    do:
      - stop: game
  count_idle_turn:
    when: turn_started
    if: $idle_if
    do:
      - add: 1 to idle_turns
  note_draw:
    when: card_drawn
    if: $drawing_unblocks
    do:
      - set: idle_turns = 0
  game_over:
    text: The game ends as soon as someone has no cards.
    is: idle_turns >= count(players) or any(not hand for player in players)
  cards_held:
    title: Cards left in hand
    score: count(hand)
  winners:
    text:
      if plain_score: The player with the fewest cards wins.
      otherwise: The lowest score wins, so points count against a player.
    is: with_lowest(player.score for player in players)
events:
  turned_up:
    given: [card]
    story: The cards are dealt, and the first card up is {card}.
measures:
  cards_drawn: {title: Cards drawn, when: card_drawn}
