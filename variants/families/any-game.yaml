# Every game builds on this one without saying so.
format: 1
family: any-game
length: turn|turns
zones:
  stock:
    seen_by: nobody
    shown_as: pile
    title: the stock
events:
  game_started: {}
  game_ended: {}
rules:
  team_count: player_count
  cards_needed: 0
  setup:
    do: []
  play:
    title: Play
  game_over: no
  time_is_short: no  # tells a robot that it will get no further turn
  final_score:
    title: The final score
    given: [total]
    is: total
  winners: with_highest(player.score for player in players)
checks:
  enough_cards:
    is: count(deck) >= cards_needed
    text:
      - if deck is one: With {player_count} players the deal needs {cards_needed} cards, but the deck has only one.
        otherwise: With {player_count} players the deal needs {cards_needed} cards, but the deck has only {count(deck)}.
      - Keep more cards, or deal fewer.
