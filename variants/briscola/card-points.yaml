format: 1
variant: card-points
for: [briscola]
title: Card points
text: Each card taken from 5 up scores its value. The others score nothing.
age: 7
skills: [addition, strategy]
replace:
  points: card.value if card.value >= 5 else 0
measures:
  richest_trick:
    title: Points in the richest trick
    when: round_won
    highest: sum(points(card) for card in cards)
