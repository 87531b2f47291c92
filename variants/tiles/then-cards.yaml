# Drawing, giving and swapping cards.
format: 1
tiles: then-cards
title: Draw, give, swap
then:
  keep-drawing:
    says: I keep drawing until I can play
    picture: back back … ✓
    uses: [draw(count), discard, turn]
    about: [blocked]
    writes:
      except:
        when_blocked:
          if: $if
          do:
            - repeat:
                while: (stock or count(discard) > 1) and not any(may_play(card) for card in hand)
                do: [draw]
            - if: any(may_play(card) for card in hand)
              then: [turn]
  draw-and-play:
    says: I draw a card and lay it if I can
    picture: back → ✓
    uses: [draw(count), discard, turn]
    about: [blocked]
    writes:
      except:
        when_blocked:
          if: $if
          do:
            - draw
            - if: any(may_play(card) for card in hand)
              then: [turn]
  just-pass:
    says: I pass without drawing
    picture: ✗ back
    uses: [turn_missed]
    about: [blocked]
    writes:
      except:
        when_blocked:
          if: $if
          do: [announce: turn_missed]
  slap:
    says: everyone races to slap the centre
    picture: ☺ ↓ !
    uses: [table]
    about: [laid]
    needs_if: yes
    touches: [centre]
    writes:
      allow:
        may_slap: any($if for card in top(table, 1))
  no-slap:
    says: nobody may slap
    picture: ☺ ↓ ✗
    uses: [table]
    about: [laid]
    touches: [centre]
    writes:
      forbid:
        may_slap: any($if for card in top(table, 1))
  take-centre:
    says: I take all the cards in the centre
    picture: 4a 9d → ☺
    uses: [table, pick_up, may_slap]
    about: [laid]
    needs_if: yes
    touches: [centre]
    last: yes
    do:
      - if: table
        then: [pick_up]
  draws:
    says:
      if n is one: "{who} draws one card"
      otherwise: "{who} draws {n} cards"
    picture: → ☺ + back
    uses: [draw(count), player.hand]
    about: [calm, me]
    blanks:
      who: player
      n: {kind: count, only: [1..10]}
    do:
      - draw: {who: $who, count: $n}
    instead:
      - about: [answered]
        says:
          if n is one: "{who} draws one card instead of playing"
          otherwise: "{who} draws {n} cards instead of playing"
        do:
          - threaten: {card: card, count: $n}
  i-draw:
    says:
      if n is one: I draw one card
      otherwise: I draw {n} cards
    picture: ☺ + back
    uses: [draw(count), player.hand]
    about: [calm, me]
    blanks:
      n: {kind: count, only: [1..10]}
    do:
      - draw: $n
    instead:
      # In place of the usual draw, not on top of it.
      - about: [blocked]
        do: []
        writes:
          except:
            when_blocked:
              if: $if
              do: [draw: $n]
  draws-its-number:
    says: "{who} draws as many cards as the card shows"
    picture: 3d → back back back
    whole_numbers: yes
    uses: [draw(count), player.hand]
    about: [calm, me, laid]
    blanks: {who: player}
    do:
      - draw: {who: $who, count: card.value}
  swap-hands:
    says: I swap hands with {who}
    picture: back ⇄ back
    uses: [player.hand]
    about: [calm, me]
    blanks:
      who: {kind: player, only: [next, previous, chosen]}
    do:
      - swap: hand with $who.hand
    instead:
      - uses: [player.pile]
        without: [hand]
        says: I swap piles with {who}
        do:
          - swap: pile with $who.pile
  give:
    says:
      if n is one: I give one card to {who}
      otherwise: I give {n} cards to {who}
    picture: ☺ back →
    uses: [player.hand]
    about: [calm, me]
    blanks:
      n: {kind: count, only: [1..5]}
      who: {kind: player, only: [next, previous, chosen]}
    do:
      - repeat:
          times: $n
          while: hand
          do:
            - choose:
                gift: hand
                ask: Which card do you give?
            - move: gift to $who.hand
    instead:
      - uses: [player.hand, discard, going_out]
        afterwards:
          - if: not hand
            stop: game
      - uses: [player.pile]
        without: [hand]
        do:
          - move: top(pile, $n) under $who.pile
  take:
    says:
      if n is one: I take one card at random from {who}
      otherwise: I take {n} cards at random from {who}
    picture: ☺ ← back
    uses: [player.hand]
    about: [calm, me]
    blanks:
      n: {kind: count, only: [1..5]}
      who: {kind: player, only: [next, previous, chosen]}
    do:
      - repeat:
          times: $n
          while: $who.hand
          do:
            - pick: {loot: $who.hand}
            - move: loot to hand
    instead:
      - uses: [player.pile]
        without: [hand]
        says:
          if n is one: I take one card from {who}
          otherwise: I take {n} cards from {who}
        do:
          - move: top($who.pile, $n) under pile
  all-draw:
    says:
      if n is one: we all draw one card
      otherwise: we all draw {n} cards
    picture: ☺ ☺ + back
    uses: [draw(count), player.hand]
    about: [calm]
    blanks:
      n: {kind: count, only: [1..5]}
    do:
      - draw:
          who: starting_with(player)
          count: $n
unless:
  adds-up:
    says: "unless they answer with the same number: then it passes to the player after"
    picture: 2a ↩ 2d
    uses: [player.hand, discard, turn, may_play(card), lay(card), draw(count), turn_missed]
    about: [laid]
    follows: draws next
    gives: [answered]
    writes: {needs: [threats]}
    instead:
      # An answer is then sure to have the same power.
      - only_ifs: [is-number, is-either, is-even, is-odd, is-above, is-below, is-multiple, is-not-number]
        says: "unless they answer with the same number: then it adds up for the player after"
  passes-on:
    says: "unless they answer with the same number: then it passes to the player after"
    picture: 9a ↩ 9d
    uses: [player.hand, discard, turn, may_play(card), lay(card), draw(count), turn_missed]
    about: [laid]
    follows: skips next
    gives: [answered]
    writes: {needs: [threats]}
