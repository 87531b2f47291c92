format: 1
variant: fractions
for: [bataille]
title: Fractions
text: Turn two cards and make a fraction, the smaller over the larger. Two zeros count 0, and a lone card counts 1.
age: 9
skills: [fractions, comparing]
set: {cards_turned: 2}
replace:
  combine:
    is: 1 if count(cards) == 1 else 0 if larger(cards) == 0 else min(worth(card) for card in cards) / larger(cards)
    text: For a fraction, put the smallest card turned over the largest. Zeros alone count 0, but any lone card counts 1.
    phrase: the fractions
add:
  larger:
    given: [cards]
    is: max(worth(card) for card in cards)
