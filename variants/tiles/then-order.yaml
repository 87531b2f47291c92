# Who plays next.
format: 1
tiles: then-order
title: {en: "Whose turn", fr: "À qui le tour", it: "A chi tocca"}
then:
  go-again:
    says: {en: I go again, fr: je rejoue, it: gioco ancora}
    picture: ☺ ↻
    about: [turn, me]
    touches: [next]
    do:
      - set: next_player = player
  skips:
    says: {en: "{who} misses a turn", fr: "{who} passe son tour", it: "{who} salta un turno"}
    picture: → ☺ ✗
    uses: [turn_missed]
    about: [turn, me]
    blanks:
      who: {kind: player, but: [everyone]}
    do:
      - lose_turn: {who: $who}
    writes: {needs: [missed-turns]}
    instead:
      - about: [answered]
        do:
          - threaten: card
        writes: {}
      - uses: [next_player]
        without: [turn_missed]
        blanks:
          who: {kind: player, only: [next]}
        touches: [next]
        do:
          - set: next_player = next($who)
        writes: {}
  i-skip:
    says: {en: I miss my next turn, fr: je passe mon prochain tour, it: salto il mio prossimo turno}
    picture: ☺ ✗
    uses: [turn_missed]
    about: [turn, me]
    touches: [next]
    do: [lose_turn]
    writes: {needs: [missed-turns]}
  reverse:
    says: {en: play changes direction, fr: le jeu change de sens, it: il gioco cambia verso}
    picture: ↻ ↺
    about: [turn]
    do:
      - set: direction = -direction
    instead:
      - about: [lead]
  plays-next:
    says: {en: "{who} plays next", fr: "{who} joue ensuite", it: "il turno passa a {who}"}
    picture: ☺ → ?
    about: [turn, me]
    blanks:
      who: {kind: player, only: [previous, chosen]}
    touches: [next]
    do:
      - set: next_player = $who
    instead:
      - about: [lead]
        says: {en: "{who} leads the next trick", fr: "{who} entame le pli suivant", it: "{who} apre la presa seguente"}
        blanks:
          who: {kind: player, only: [next, previous, chosen]}
        last: yes
        do:
          - turn_to: $who
