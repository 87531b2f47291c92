format: 1
variant: single-first
for: [scopa]
needs: [sums]
title: Single card first
text: A single card of the same number must be taken before any sum.
age: 7
skills: [addition, logic]
forbid:
  may_take:
    if: count(cards) > 1 and any(other.value == card.value for other in table)
    text: If a table card has the same number as yours, you may not take a sum.
