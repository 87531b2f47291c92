format: 1
family: handfuls
extends: [hands, turns, taking]
settings:
  hand_size: {default: 3, from: 1, to: 3, title: Cards dealt}
rules:
  setup:
    text: Each player in turn draws {hand_size|one card|_ cards}.
    do:
      - draw: {who: players, count: hand_size}
  game_over:
    text: The game ends when the hands are empty.
    is: not any(player.hand for player in players)
