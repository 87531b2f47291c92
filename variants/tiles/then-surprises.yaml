# Rarer powers, which come last on the page.
format: 1
tiles: then-surprises
title: Surprises
then:
  choose-colour:
    says: I choose the colour of the next card
    picture: 8a 8b 8d ?
    uses: [may_play(card), player.hand, discard]
    about: [laid, calm]
    do:
      - choose:
          colour: colours
          ask: Which colour do you ask for?
      - set: wish = colour
      - say: "{player} asks for {colour}."
    writes:
      variables:
        wish:
          holds: word
          title: colour asked for
      add:
        wish_granted:
          when: card_played
          if: wish
          priority: 500
          quiet: yes
          do: [set: wish = none]
      allow:
        may_play: card.colour == wish
      forbid:
        may_play: wish and card.colour != wish
      strategies:
        casual:
          power: {colour: count(held for held in hand if held.colour == colour)}
  race-or-draw:
    says:
      if n is one: we race to slap the table, and all but the quickest draw one card
      otherwise: we race to slap the table, and all but the quickest draw {n} cards
    picture: ☺ ↓ ! back
    uses: [draw(count), player.hand, discard]
    about: [calm, laid]
    needs_if: yes
    blanks:
      n: {kind: count, only: [1..5]}
    do:
      - race: {quickest: players}
      - draw:
          who: after(quickest)
          count: $n
  throw-away:
    says:
      if n is one: I throw away one card
      otherwise: I throw away {n} cards
    picture: ☺ − back
    uses: [player.hand, discard]
    about: [calm, me]
    blanks:
      n: {kind: count, only: [1..5]}
    do:
      - repeat:
          times: $n
          while: hand
          do:
            - choose:
                spare: hand
                ask: Which card do you throw away?
            - move: spare under discard
    instead:
      - uses: [player.hand, discard, going_out]
        afterwards:
          - if: not hand
            stop: game
  throw-same-number:
    says: I throw away all my cards with the same number
    picture: ☺ − 6a 6b
    uses: [player.hand, discard]
    about: [calm, laid]
    do:
      - let: alike = held for held in hand if held.value == card.value
      - move: alike under discard
    instead:
      - uses: [player.hand, discard, going_out]
        afterwards:
          - if: not hand
            stop: game
  throw-same-colour:
    says: I throw away all my cards of the same colour
    picture: ☺ − 2d 7d
    uses: [player.hand, discard]
    about: [calm, laid]
    do:
      - let: suited = held for held in hand if held.colour == card.colour
      - move: suited under discard
    instead:
      - uses: [player.hand, discard, going_out]
        afterwards:
          - if: not hand
            stop: game
  take-discards:
    says: I pick up all the discards but the top one
    picture: 4a 9d → ☺
    uses: [player.hand, discard]
    about: [calm, me]
    do:
      - if: discard
        move: discard - top(discard) to hand
  pass-one:
    says: each in turn gives one card to the next player
    picture: ☺ back → ☺
    uses: [player.hand]
    about: [calm]
    do:
      - for_each:
          player: starting_with(player)
          where: hand
          do:
            - choose:
                present: hand
                ask: Which card do you give?
            - move: present to next(player).hand
  pass-hands:
    says: everyone passes their cards to the next player
    picture: back → back →
    about: [calm]
    do:
      - for_each:
          neighbour: after(player)
          do:
            - swap: $held with neighbour.$held
  shows:
    says: "{who} shows their hand"
    picture: back → 3c 8a
    uses: [player.hand, draw(count)]
    about: [steps, me]
    blanks:
      who: {kind: player, but: [fewest, most]}
    do:
      - for_each:
          shower: $who
          do:
            - show: shower.hand to everyone
