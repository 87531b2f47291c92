# Games scored from the cards that each side has taken.
format: 1
family: taking
zones:
  taken:
    per: team
    seen_by: everyone
    shown_as: pile
    title: the cards taken
variables:
  last_taker: {holds: player}
counting: {pile: taken, worth: points, part: card_points, last: last_taker}
rules:
  points:
    title: The points of a card
    given: [card]
    is: 1
    text: Each card taken counts 1.
  card_points:
    title: Cards
    score: sum(points(card) for card in taken)
  has_most_cards: all(count(taken) > count(rival.taken) for rival in everyone - team)
  winners:
    text: The highest total wins.
