format: 1
variant: sums
uses: [combine, cards_turned]
title: Sums
text: Turn two cards and add them.
age: 6
skills: [addition, comparing]
set: {cards_turned: 2}
replace:
  combine:
    is: sum(worth(card) for card in cards)
    phrase: the sums
