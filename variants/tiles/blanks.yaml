# What tiles share: the kinds of blank, and stand-ins for what games name in different ways.
format: 1
tiles: blanks
blanks:
  card-number:
    asks: Which number?
    from: values
    gap: a [?]
    says: a {it}
    options:
      "0": {says: a 0}
      "8": {says: an 8}
      "11": {says: an 11}
      "18": {says: an 18}
      A: {says: an ace, short: ace}
      J: {says: a jack, short: jack}
      Q: {says: a queen, short: queen}
      K: {says: a king, short: king}
  colour:
    asks: Which colour?
    from: colours
    gap: "[colour?]"
    # The words agree with "card".
    says: "{it}"
    options:
      blue: {says: blue, plural: blue}
      yellow: {says: yellow, plural: yellow}
      purple: {says: purple, plural: purple}
      red: {says: red, plural: red}
      black: {says: black, plural: black}
      green: {says: green, plural: green}
  number:
    asks: Which number?
    from: numbers
  count:
    asks: How many?
    from: numbers
  setting:
    asks: What do we change?
    from: settings
  points:
    asks: How many points?
    gap: "[?] points"
    says:
      if it is 0: 0 points
      if it is one: one point
      otherwise: "{it} points"
    options:
      "0": {}
      1/4: {says: a quarter of a point}
      1/3: {says: a third of a point}
      1/2: {says: half a point}
      2/3: {says: two thirds of a point}
      3/4: {says: three quarters of a point}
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
        says: its number in points
        short: its number
  # Each takes a verb in the singular.
  player:
    asks: Who?
    gap: "[who?]"
    options:
      next:
        is: next(player)
        picture: ☺ →
        says: the next player
      previous:
        is: previous(player)
        picture: ← ☺
        says: the player before me
      chosen:
        is: other
        picture: ☺ ?
        says: a player of my choice
        before:
          - choose:
              other: after(player)
              ask: Whom do you choose?
        writes:
          strategies:
            casual:
              power: {other: -count(other.$held)}
      others:
        is: after(player)
        picture: ☺ ☺ ☺
        says: every other player
      everyone:
        is: starting_with(player)
        picture: ☺ ☺ ☺ ☺
        says: everyone
      fewest:
        is: with_lowest(count(rival.$held) for rival in players)
        picture: back
        says: whoever has the fewest cards
      most:
        is: with_highest(count(rival.$held) for rival in players)
        picture: back back back
        says: whoever has the most cards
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
      says: the top card
    - uses: [discard]
      about: [laid]
      is: from_top(discard, 2)
      if: count(discard) > 1
      says: the card before
    - uses: [table, trick]
      about: [choosing]
      is: top(table)
      if: table
      says: the last card laid
    - uses: [table]
      without: [may_take, cards_turned]
      about: [laid]
      is: from_top(table, 2)
      if: count(table) > 1
      says: the card before
    - uses: [last_laid]
      about: [choosing]
      is: last_laid
      says: the last card laid
    - uses: [laid_on]
      about: [laid]
      is: card.laid_on
      says: the card before
  # The heap on which the cards are laid.
  heap:
    - {uses: [discard], is: discard}
    - {uses: [table], without: [may_take, cards_turned], is: table}
