# Drawing, giving and swapping cards.
format: 1
tiles: then-cards
title: {en: "Draw, give, swap", fr: "Piocher, donner, échanger", it: "Pescare, dare, scambiare"}
then:
  keep-drawing:
    says: {en: I keep drawing until I can play, fr: je pioche jusqu’à pouvoir jouer, it: pesco finché non trovo una carta da giocare}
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
    says: {en: I draw a card and lay it if I can, fr: je pioche une carte et je la pose si je peux, it: pesco una carta e la gioco se posso}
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
    says: {en: I pass without drawing, fr: je passe sans piocher, it: passo senza pescare}
    picture: ✗ back
    uses: [turn_missed]
    about: [blocked]
    writes:
      except:
        when_blocked:
          if: $if
          do: [announce: turn_missed]
  slap:
    says: {en: everyone races to slap the centre, fr: tout le monde essaie de taper sur le tas, it: tutti fanno a gara a battere la mano sul mucchio}
    picture: ☺ ↓ !
    uses: [table]
    about: [laid]
    needs_if: yes
    touches: [centre]
    writes:
      allow:
        may_slap: any($if for card in top(table, 1))
  no-slap:
    says: {en: nobody may slap, fr: personne n’a le droit de taper, it: nessuno può battere la mano}
    picture: ☺ ↓ ✗
    uses: [table]
    about: [laid]
    touches: [centre]
    writes:
      forbid:
        may_slap: any($if for card in top(table, 1))
  take-centre:
    says: {en: I take all the cards in the centre, fr: je ramasse tout le tas du milieu, it: prendo tutte le carte al centro}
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
    says: {en: "{who} draws {n|one card|_ cards}", fr: "{who} pioche {n|une carte|_ cartes}", it: "{who} pesca {n|una carta|_ carte}"}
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
          en: "{who} draws {n|one card|_ cards} instead of playing"
          fr: "{who} pioche {n|une carte|_ cartes} au lieu de jouer"
          it: "{who} pesca {n|una carta|_ carte} invece di giocare"
        do:
          - threaten: {card: card, count: $n}
  i-draw:
    says: {en: "I draw {n|one card|_ cards}", fr: "je pioche {n|une carte|_ cartes}", it: "pesco {n|una carta|_ carte}"}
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
    says:
      en: "{who} draws as many cards as the card shows"
      fr: "{who} pioche autant de cartes que la carte l’indique"
      it: "{who} pesca tante carte quante ne indica la carta"
    picture: 3d → back back back
    uses: [draw(count), player.hand]
    about: [calm, me, laid]
    blanks: {who: player}
    do:
      - draw: {who: $who, count: card.value}
  swap-hands:
    says: {en: "I swap hands with {who}", fr: "j’échange ma main avec {who}", it: "scambio le mie carte con {who}"}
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
        says: {en: "I swap piles with {who}", fr: "j’échange mon paquet avec {who}", it: "scambio il mio mazzetto con {who}"}
        do:
          - swap: pile with $who.pile
  give:
    says: {en: "I give {n|one card|_ cards} to {who}", fr: "je donne {n|une carte|_ cartes} à {who}", it: "do {n|una carta|_ carte} a {who}"}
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
                ask: {en: "Which card do you give?", fr: "Quelle carte donnes-tu ?", it: "Quale carta dai?"}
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
    says: {en: "I take {n|one card|_ cards} at random from {who}", fr: "je prends {n|une carte|_ cartes} au hasard à {who}", it: "prendo {n|una carta|_ carte} a caso da {who}"}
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
        says: {en: "I take {n|one card|_ cards} from {who}", fr: "je prends {n|une carte|_ cartes} à {who}", it: "prendo {n|una carta|_ carte} da {who}"}
        do:
          - move: top($who.pile, $n) under pile
  all-draw:
    says: {en: "we all draw {n|one card|_ cards}", fr: "on pioche tous {n|une carte|_ cartes}", it: "peschiamo tutti {n|una carta|_ carte}"}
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
    says:
      en: "unless they answer with the same number: then it passes to the player after"
      fr: "sauf s’il répond avec le même nombre : cela passe alors au suivant"
      it: "a meno che non risponda con lo stesso numero: allora tocca al prossimo"
    picture: 2a ↩ 2d
    uses: [player.hand, discard, turn, may_play(card), lay(card), draw(count), turn_missed]
    about: [laid]
    follows: draws next
    gives: [answered]
    writes: {needs: [threats]}
    instead:
      # An answer is then sure to have the same power.
      - only_ifs: [is-number, is-either, is-even, is-odd, is-above, is-below, is-multiple, is-not-number]
        says:
          en: "unless they answer with the same number: then it adds up for the player after"
          fr: "sauf s’il répond avec le même nombre : cela s’additionne alors pour le suivant"
          it: "a meno che non risponda con lo stesso numero: allora le carte si sommano per il prossimo"
  passes-on:
    says:
      en: "unless they answer with the same number: then it passes to the player after"
      fr: "sauf s’il répond avec le même nombre : cela passe alors au suivant"
      it: "a meno che non risponda con lo stesso numero: allora tocca al prossimo"
    picture: 9a ↩ 9d
    uses: [player.hand, discard, turn, may_play(card), lay(card), draw(count), turn_missed]
    about: [laid]
    follows: skips next
    gives: [answered]
    writes: {needs: [threats]}
