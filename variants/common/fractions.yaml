format: 1
variant: fractions
uses: [combine, cards_turned]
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
  tell_fraction:
    when: cards_shown
    priority: 30
    quiet: yes
    do: [announce: fraction_made]
  smaller:
    given: [cards]
    is: min(worth(card) for card in cards)
  is_fraction:
    given: [cards]
    is: count(cards) > 1 and larger(cards) > 0 and combine(cards) == smaller(cards) / larger(cards)
allow:
  working_is_told: yes
events:
  fraction_made:
    given: [cards]
    tells:
      is_plain: is_fraction(cards)
      above: smaller(cards)
      below: larger(cards)
      reduces: larger(cards) == 1 or any(smaller(cards) % n == 0 and larger(cards) % n == 0 for n in numbers(2, larger(cards)))
      total: combine(cards)
    story:
      if not is_plain: That makes {total}.
      if reduces: The fraction is {above}/{below}, which equals {total}.
      otherwise: The fraction is {above}/{below}.
checks:
  whole_numbers:
    is: usual_cards or all(card.value >= 0 and card.value % 1 == 0 for card in deck)
    text: To make fractions from two cards, the cards must be whole numbers from 0. Choose other cards, or compare these ones as they are.
