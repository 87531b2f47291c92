format: 1
variant: sums
for: [scopa]
title: Sums
text: A card may also take several cards that add up to its number.
age: 6
skills: [addition]
replace:
  within_reach:
    phrase: one table card of the same number, or several that add up to it, with or without zeros
    is: groups(table, total=card.value)
rulings:
  - Unless another rule says so, a single card has no priority over a sum.
