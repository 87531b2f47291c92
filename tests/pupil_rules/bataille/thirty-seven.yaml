format: 1
variant: thirty-seven
for: [bataille]
title: My 3 and my 7 make thirty-seven.
set: {cards_turned: 2}
replace:
  combine: 10 * worth(first(cards)) + worth(last(cards)) if count(cards) > 1 else worth(first(cards))
