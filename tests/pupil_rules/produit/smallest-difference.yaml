format: 1
variant: smallest-difference
for: [produit]
title: Smallest difference
text: The smallest difference wins.
replace:
  highest_wins: no
  combine:
    is: max(worth(card) for card in cards) - min(worth(card) for card in cards)
    phrase: the differences
