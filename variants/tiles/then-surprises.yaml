# Rarer powers, which come last on the page.
format: 1
tiles: then-surprises
title: {en: "Surprises", fr: "Des surprises", it: "Sorprese"}
then:
  choose-colour:
    says: {en: I choose the colour of the next card, fr: je choisis la couleur de la prochaine carte, it: scelgo il colore della prossima carta}
    picture: 8a 8b 8d ?
    uses: [may_play(card), player.hand, discard]
    about: [laid, calm]
    do:
      - choose:
          colour: colours
          ask: {en: "Which colour do you ask for?", fr: "Quelle couleur demandes-tu ?", it: "Quale colore chiedi?"}
      - set: wish = colour
      - say: {en: "{player} asks for {colour}.", fr: "{player} demande du {colour}.", it: "{player} chiede il {colour}."}
    writes:
      variables:
        wish:
          holds: word
          title: {en: colour asked for, fr: couleur demandée, it: colore richiesto}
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
      en: "we race to slap the table, and all but the quickest draw {n|one card|_ cards}"
      fr: "on tape vite sur la table, et tous sauf le plus rapide piochent {n|une carte|_ cartes}"
      it: "si fa a gara a battere la mano, e tutti tranne il più veloce pescano {n|una carta|_ carte}"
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
    says: {en: "I throw away {n|one card|_ cards}", fr: "je me débarrasse de {n|une carte|_ cartes}", it: "scarto {n|una carta|_ carte}"}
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
                ask: {en: "Which card do you throw away?", fr: "De quelle carte te débarrasses-tu ?", it: "Quale carta scarti?"}
            - move: spare under discard
    instead:
      - uses: [player.hand, discard, going_out]
        afterwards:
          - if: not hand
            stop: game
  throw-same-number:
    says: {en: I throw away all my cards with the same number, fr: je me débarrasse de toutes mes cartes du même nombre, it: scarto tutte le mie carte con lo stesso numero}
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
    says: {en: I throw away all my cards of the same colour, fr: je me débarrasse de toutes mes cartes de la même couleur, it: scarto tutte le mie carte dello stesso colore}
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
    says: {en: I pick up all the discards but the top one, fr: je ramasse toute la défausse sauf la carte du dessus, it: raccolgo tutti gli scarti tranne la carta in cima}
    picture: 4a 9d → ☺
    uses: [player.hand, discard]
    about: [calm, me]
    do:
      - if: discard
        move: discard - top(discard) to hand
  pass-one:
    says: {en: each in turn gives one card to the next player, fr: chacun à son tour donne une carte au joueur suivant, it: ognuno a turno dà una carta al giocatore seguente}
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
                ask: {en: "Which card do you give?", fr: "Quelle carte donnes-tu ?", it: "Quale carta dai?"}
            - move: present to next(player).hand
  pass-hands:
    says: {en: everyone passes their cards to the next player, fr: chacun passe ses cartes au joueur suivant, it: ognuno passa le sue carte al giocatore seguente}
    picture: back → back →
    about: [calm]
    do:
      - for_each:
          neighbour: after(player)
          do:
            - swap: $held with neighbour.$held
  shows:
    says: {en: "{who} shows their hand", fr: "{who} montre sa main", it: "{who} mostra le sue carte"}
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
