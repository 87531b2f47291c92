format: 1
variant: differences
uses: [combine, cards_turned]
needs: [working]
title: Differences
text: Turn two cards and take the smaller from the larger. A lone card counts its value.
age: 7
skills: [subtraction, comparing]
set: {cards_turned: 2}
replace:
  combine:
    is: max(worth(card) for card in cards) - (min(worth(card) for card in cards) if count(cards) > 1 else 0)
    text: For a difference, take the smallest card turned from the largest. A lone card counts its value.
    phrase: the differences
  operation: '"subtraction"'
