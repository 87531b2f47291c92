# Who plays next.
format: 1
tiles: then-order
title: Whose turn
then:
  go-again:
    says: I go again
    picture: ☺ ↻
    about: [turn, me]
    touches: [next]
    do:
      - set: next_player = player
  skips:
    says: "{who} misses a turn"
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
    says: I miss my next turn
    picture: ☺ ✗
    uses: [turn_missed]
    about: [turn, me]
    touches: [next]
    do: [lose_turn]
    writes: {needs: [missed-turns]}
  reverse:
    says: play changes direction
    picture: ↻ ↺
    about: [turn]
    do:
      - set: direction = -direction
    instead:
      - about: [lead]
  plays-next:
    says: "{who} plays next"
    picture: ☺ → ?
    about: [turn, me]
    blanks:
      who: {kind: player, only: [previous, chosen]}
    touches: [next]
    do:
      - set: next_player = $who
    instead:
      - about: [lead]
        says: "{who} leads the next trick"
        blanks:
          who: {kind: player, only: [next, previous, chosen]}
        last: yes
        do:
          - turn_to: $who
