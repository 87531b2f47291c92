format: 1
robots: produit
rules:
  # A sensible child splits the hand so that as many rounds as possible beat some typical cards.
  promise:
    given: [cards]
    is: rank(combine(cards)) if highest_wins else -rank(combine(cards))
  typical: card for card in deck if card.colour == blue and card.value % 2 == 1
  chances:
    given: [cards]
    is: count(others for others in groups(typical, size=cards_turned) if promise(cards) > promise(others))
  chances_later:
    given: [rest]
    is: >-
      chances(rest) if count(rest) == cards_turned else 0 if count(rest) != 4
      else max(chances(pair) + chances(rest - pair) for pair in groups(rest - first(rest), size=2))
strategies:
  casual:
    turn:
      cards: chances(cards) + chances_later(hand - cards)
