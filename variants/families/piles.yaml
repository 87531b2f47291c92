# Games in which all the cards are dealt into face-down piles, and the last player with cards wins.
# The game says how cards are played and when a player is out. Its `pick_up` gives a player the cards won.
#
#   extends:
#     - piles: {cards_waiting: table}
#   rules:
#     pick_up:
#       do: [move: table under pile]
format: 1
family: piles
title: Face-down piles
parameters:
  cards_owned: {default: count(pile), text: How many cards a player still has.}
  cards_waiting: {default: yes, text: Whether cards may be left for the last player to pick up.}
zones:
  pile: {per: player, seen_by: nobody, shown_as: pile, title: the pile}
rules:
  cards_needed: player_count
  setup:
    text: Deal all the cards. Everyone keeps theirs in a pile, face down.
    do:
      - deal: {to: pile}
  pick_up:
    do: []
  game_over:
    text: The game ends when only one player is left.
    is: count(players) <= 1
  last_pick_up:
    when: game_ended
    if: $cards_waiting and count(players) == 1
    do:
      - pick_up: {who: players}
  cards_held:
    title: Cards in the pile
    score: $cards_owned
  winners:
    text:
      if plain_score: The player with the most cards wins.
      otherwise: The highest score wins, even that of a player who has run out of cards.
    # Whoever ran out of cards scores 0, which beats a score below 0.
    is: >-
      with_highest(player.score for player in everyone
      if player in players or (cards_held == 0 and any(rival.cards_held > 0 for rival in players)))
events:
  round_won:
    given: [cards]
    story:
      if cards is one: "{player} takes one card."
      otherwise: "{player} takes {count(cards)} cards."
