format: 1
robots: tressette
rules:
  # A sensible child leads a card that nothing left in its colour can beat, or else one that costs little.
  cards_unseen: deck - hand - taken - next(player).taken
  is_master:
    given: [card]
    is: colour_of(card) and not any(height(other) > height(card) for other in in_colour(cards_unseen, colour_of(card)))
  wish_to_lead: 200 + prize(card) if is_master(card) else wish_to_lead(card)
