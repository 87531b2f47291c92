format: 1
variant: thirds
for: [tressette]
needs: [last-trick]
title: Thirds
text: Each 5, 6, 7, 9 and 10 is worth 1/3, most cards scores nothing, and totals are rounded down.
age: 9
skills: [fractions, addition]
add:
  share: 1/3
replace:
  points:
    is: 1 if card.value == 8 else share if card.value >= 5 else 0
    text: Each 8 taken is worth a point, and each 5, 6, 7, 9 and 10 is worth {share}.
  final_score:
    is: floor(total)
    text: Each side’s total is rounded down to a whole number.
remove: [most_cards]
checks:
  cards_named:
    is: usual_cards or all(card.value < 5 or card.value in (5, 6, 7, 8, 9, 10) for card in deck)
    text: Thirds are counted with whole numbers up to 10. Choose other cards, or other rules.
