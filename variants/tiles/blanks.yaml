# What tiles share: the kinds of blank, and stand-ins for what games name in different ways.
format: 1
tiles: blanks
blanks:
  card-number:
    asks: {en: "Which number?", fr: "Quel nombre ?", it: "Quale numero?"}
    from: values
    gap: {en: "a [?]", fr: "un [?]", it: "un [?]"}
    says: {en: "a {it}", fr: "un {it}", it: "un {it}"}
    options:
      "0": {says: {en: a 0, fr: un 0, it: uno 0}}
      "8": {says: {en: an 8, fr: un 8, it: un 8}}
      "11": {says: {en: an 11, fr: un 11, it: un 11}}
      "18": {says: {en: an 18, fr: un 18, it: un 18}}
      A: {says: {en: an ace, fr: un as, it: un asso}, short: {en: ace, fr: as, it: asso}}
      J: {says: {en: a jack, fr: un valet, it: un fante}, short: {en: jack, fr: valet, it: fante}}
      Q: {says: {en: a queen, fr: une dame, it: una donna}, short: {en: queen, fr: dame, it: donna}}
      K: {says: {en: a king, fr: un roi, it: un re}, short: {en: king, fr: roi, it: re}}
  colour:
    asks: {en: "Which colour?", fr: "Quelle couleur ?", it: "Quale colore?"}
    from: colours
    gap: {en: "[colour?]", fr: "[couleur ?]", it: "[colore?]"}
    # The words agree with "card".
    says: {en: "{it}", fr: "de couleur {it}", it: "di colore {it}"}
    options:
      blue: {says: {en: blue, fr: bleue, it: blu}, plural: {en: blue, fr: bleues, it: blu}}
      yellow: {says: {en: yellow, fr: jaune, it: gialla}, plural: {en: yellow, fr: jaunes, it: gialle}}
      purple: {says: {en: purple, fr: violette, it: viola}, plural: {en: purple, fr: violettes, it: viola}}
      red: {says: {en: red, fr: rouge, it: rossa}, plural: {en: red, fr: rouges, it: rosse}}
      black: {says: {en: black, fr: noire, it: nera}, plural: {en: black, fr: noires, it: nere}}
      green: {says: {en: green, fr: verte, it: verde}, plural: {en: green, fr: vertes, it: verdi}}
  number:
    asks: {en: "Which number?", fr: "Quel nombre ?", it: "Quale numero?"}
    from: numbers
  count:
    asks: {en: "How many?", fr: "Combien ?", it: "Scegli la quantità"}
    from: numbers
  setting:
    asks: {en: "What do we change?", fr: "Que change-t-on ?", it: "Che cosa cambiamo?"}
    from: settings
  points:
    asks: {en: "How many points?", fr: "Combien de points ?", it: "Quanti punti?"}
    gap: {en: "[?] points", fr: "[?] points", it: "[?] punti"}
    says: {en: "{it|one point|_ points}", fr: "{it|0 point|un point|_ points}", it: "{it|un punto|_ punti}"}
    options:
      "0": {}
      1/4: {says: {en: a quarter of a point, fr: un quart de point, it: un quarto di punto}}
      1/3: {says: {en: a third of a point, fr: un tiers de point, it: un terzo di punto}}
      1/2: {says: {en: half a point, fr: un demi-point, it: mezzo punto}}
      2/3: {says: {en: two thirds of a point, fr: deux tiers de point, it: due terzi di punto}}
      3/4: {says: {en: three quarters of a point, fr: trois quarts de point, it: tre quarti di punto}}
      "1": {}
      "2": {}
      "3": {}
      "4": {}
      "5": {}
      "6": {}
      "7": {}
      "8": {}
      "9": {}
      "10": {}
      "20": {}
      "100": {}
      its-number:
        about: [card]
        is: card.value
        says: {en: its number in points, fr: son nombre en points, it: il suo numero in punti}
        short: {en: its number, fr: son nombre, it: il suo numero}
  # Each takes a verb in the singular.
  player:
    asks: {en: "Who?", fr: "Qui ?", it: "Chi?"}
    gap: {en: "[who?]", fr: "[qui ?]", it: "[chi?]"}
    options:
      next:
        is: next(player)
        picture: ☺ →
        says: {en: the next player, fr: le joueur suivant, it: il giocatore dopo di me}
      previous:
        is: previous(player)
        picture: ← ☺
        says: {en: the player before me, fr: le joueur d’avant, it: il giocatore prima di me}
      chosen:
        is: other
        picture: ☺ ?
        says: {en: a player of my choice, fr: un joueur de mon choix, it: un giocatore a mia scelta}
        before:
          - choose:
              other: after(player)
              ask: {en: "Whom do you choose?", fr: "Qui choisis-tu ?", it: "Chi scegli?"}
        writes:
          strategies:
            casual:
              power: {other: -count(other.$held)}
      others:
        is: after(player)
        picture: ☺ ☺ ☺
        says: {en: every other player, fr: chacun des autres joueurs, it: ogni altro giocatore}
      everyone:
        is: starting_with(player)
        picture: ☺ ☺ ☺ ☺
        says: {en: everyone, fr: tout le monde, it: ogni giocatore}
      fewest:
        is: with_lowest(count(rival.$held) for rival in players)
        picture: back
        says: {en: whoever has the fewest cards, fr: celui qui a le moins de cartes, it: chi ha meno carte}
      most:
        is: with_highest(count(rival.$held) for rival in players)
        picture: back back back
        says: {en: whoever has the most cards, fr: celui qui a le plus de cartes, it: chi ha più carte}
names:
  # The zone from which a player plays.
  held:
    - {uses: [player.hand], is: hand}
    - {uses: [player.pile], is: pile}
  # The same for the player concerned. `may_play` may be given an imagined `hand`, which is not the one meant.
  mine:
    - {uses: [player.hand], about: [choosing], is: player.hand}
    - {uses: [player.hand], is: hand}
    - {uses: [player.pile], is: pile}
  # The cards that a player ends with, where having more is better.
  won:
    - {uses: [player.taken], without: [deal_number], is: taken}
    - {uses: [player.pile], is: pile}
  # The card on which mine goes.
  before:
    - uses: [discard]
      about: [choosing]
      is: top(discard)
      if: discard
      says: {en: the top card, fr: la carte du dessus, it: la carta in cima}
    - uses: [discard]
      about: [laid]
      is: from_top(discard, 2)
      if: count(discard) > 1
      says: {en: the card before, fr: la carte d’avant, it: la carta precedente}
    - uses: [table, trick]
      about: [choosing]
      is: top(table)
      if: table
      says: {en: the last card laid, fr: la dernière carte posée, it: l’ultima carta giocata}
    - uses: [table]
      without: [may_take, cards_turned]
      about: [laid]
      is: from_top(table, 2)
      if: count(table) > 1
      says: {en: the card before, fr: la carte d’avant, it: la carta precedente}
    - uses: [last_laid]
      about: [choosing]
      is: last_laid
      says: {en: the last card laid, fr: la dernière carte posée, it: l’ultima carta giocata}
    - uses: [laid_on]
      about: [laid]
      is: card.laid_on
      says: {en: the card before, fr: la carte d’avant, it: la carta precedente}
  # The heap on which the cards are laid.
  heap:
    - {uses: [discard], is: discard}
    - {uses: [table], without: [may_take, cards_turned], is: table}
