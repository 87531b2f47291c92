format: 1
variant: multiply
for: [bataille]
title: We turn two and multiply them.
set: {cards_turned: 2}
replace:
  combine: product(worth(card) for card in cards)
