format: 1
variant: eights
for: [tressette]
title: Eights
text: Each 8 is worth a point, and so is having the most cards.
age: 7
skills: [counting, strategy]
replace:
  points:
    is: 1 if card.value == 8 else 0
    text: Each 8 taken is worth a point.
add:
  most_cards:
    title: Most cards
    text: Having the most cards is worth a point. On a tie, nobody gets it.
    score: 1 if has_most_cards else 0
checks:
  has_eights:
    is: usual_cards or any(card.value == 8 for card in deck)
    text: The 8s score, and these cards have none. Choose other cards, or other rules.
