# Games scored from the cards that each side has taken.
format: 1
family: taking
zones:
  taken:
    per: team
    seen_by: everyone
    shown_as: pile
    title: {en: the cards taken, fr: les cartes gagnées, it: le carte prese}
variables:
  last_taker: {holds: player}
counting: {pile: taken, worth: points, part: card_points, last: last_taker}
rules:
  points:
    title: {en: The points of a card, fr: Les points d’une carte, it: I punti di una carta}
    given: [card]
    is: 1
    text:
      en: Each card taken counts 1.
      fr: Chaque carte gagnée compte 1.
      it: Ogni carta presa vale 1.
  card_points:
    title: {en: Cards, fr: Cartes, it: Carte}
    score: sum(points(card) for card in taken)
  has_most_cards: all(count(taken) > count(rival.taken) for rival in everyone - team)
  winners:
    text:
      en: The highest total wins.
      fr: Le plus grand total gagne.
      it: Vince il totale più alto.
