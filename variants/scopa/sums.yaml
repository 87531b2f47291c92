format: 1
variant: sums
for: [scopa]
title: Sums
text: A card may also take several cards that add up to its number.
age: 6
skills: [addition]
replace:
  within_reach:
    phrase:
      if has_zeros: one table card of the same number, or several that add up to it, with or without zeros
      otherwise: one table card of the same number, or several that add up to it
    is: groups(table, total=card.value)
  may_find_a_take: yes
add:
  has_zeros: any(card.value == 0 for card in deck)
rulings:
  - Unless another rule says so, a single card has no priority over a sum.
