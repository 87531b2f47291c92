format: 1
variant: card-points
for: [briscola]
title: Card points
text: Each card taken from 5 up scores its value. The others score nothing.
age: 7
skills: [addition, strategy]
replace:
  points: card.value if card.value >= 5 else 0
checks:
  some_card_scores:
    is: usual_cards or any(card.value >= 5 for card in deck)
    text: Only the cards from 5 up score, and there are none here. Choose other cards, or other rules.
measures:
  richest_trick:
    title: Points in the richest trick
    when: round_won
    highest: sum(points(card) for card in cards)
