format: 1
robots: produit
rules:
  # A sensible child splits the hand so that as many rounds as possible beat some typical cards.
  promise:
    given: [cards]
    is: best_strength(cards)
  typical: card for card in deck if is_typical(card)
  is_typical:
    given: [card]
    is: card.colour == blue and card.value % 2 == 1 if has_small_numbers else card in spread_out
  has_small_numbers: all(0 <= card.value <= 10 and card.value % 1 == 0 for card in deck)
  spread_out: first(with_lowest(abs(card.value - along_the_deck(n / 10)) for card in deck)) for n in (1, 3, 5, 7, 9)
  along_the_deck:
    given: [share]
    is: (1 - share) * min(card.value for card in deck) + share * max(card.value for card in deck)
  # Not by `groups`, so that they are worked out once, before play.
  typical_promises: >-
    (promise(a) for a in typical if cards_turned == 1) if cards_turned == 1
    else (promise((a, b)) for a in typical if cards_turned == 2 for b in typical if a.value < b.value) if cards_turned == 2
    else (promise((a, b, c)) for a in typical if cards_turned == 3 for b in typical for c in typical if a.value < b.value < c.value)
  typical_beaten:
    given: [own]
    is: count(other for other in typical_promises if own > other)
  chances:
    given: [cards]
    is: sum(typical_beaten(own) for own in (promise(cards),) if cards)  # the loop works the promise out only once
  chances_later:
    given: [rest]
    is: >-
      chances(rest) if count(rest) == cards_turned else 0 if count(rest) != 4
      else max(chances(pair) + chances(rest - pair) for pair in groups(rest - first(rest), size=2))
strategies:
  casual:
    turn:
      cards: chances(cards) + chances_later(hand - cards)
