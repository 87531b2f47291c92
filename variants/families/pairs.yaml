# Games in which two cards go together. A game's sentences say which ones with {may_match}.
format: 1
family: pairs
title: Making pairs
rules:
  may_match:
    title: Which cards make a pair
    given: [card, other]
    is: card.value == other.value
    phrase: two cards of the same value
