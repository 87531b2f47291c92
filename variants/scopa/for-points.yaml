# Groundwork for the variants that give points.
format: 1
variant: for-points
for: [scopa]
hidden: yes
replace:
  points:
    text: Play for points. An ordinary card is worth nothing by itself.
    is: 0
  appeal: 1 + 5 * points(card)
add:
  most_cards:
    title: Most cards
    text: Having the most cards is worth a point. On a tie, nobody gets it.
    score: 1 if has_most_cards else 0
