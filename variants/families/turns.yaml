# Games in which one player moves at a time. A rule may set `next_player` to say who comes next.
format: 1
family: turns
variables:
  next_player: {holds: player}
rules:
  play:
    text:
      en: The player who was dealt to first begins, and the turn passes to the left.
      fr: Le joueur servi en premier commence, puis on tourne vers la gauche.
      it: Comincia chi ha ricevuto le carte per primo, poi il turno passa a sinistra.
    do:
      - set: next_player = nobody
      - announce: turn_started
      - turn
      - turn_to: next_player or next(player)
events:
  turn_started: {}
