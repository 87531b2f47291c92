# Groundwork for place value: the cards turned are the digits of a number.
format: 1
variant: digits
uses: [combine, cards_turned]
needs: [digit-cards, results]
hidden: yes
set: {cards_turned: 2}
add:
  number:
    given: [hundreds, tens, units]
    is: 100 * hundreds + 10 * tens + units
  two_digits:
    given: [tens, units]
    is: 10 * tens + units
  middle:
    given: [cards]
    is: first(cards - first(cards))
  as_they_lie:
    given: [cards]
    is: >-
      number(worth(first(cards)), worth(middle(cards)), worth(last(cards))) if cards_turned > 2 and count(cards) > 2
      else two_digits(worth(first(cards)), worth(last(cards))) if count(cards) > 1
      else sum(worth(card) for card in cards)
  is_arranged: not turned_in_order
  best_after:
    given: [hundreds, cards]
    is: max(strength_of_total(number(hundreds, worth(tens), sum(worth(card) for card in cards - tens))) for tens in cards)
  arrange:
    when: cards_shown
    if: is_arranged and count(cards) > 1
    priority: 40
    quiet: yes
    do:
      - let: row = cards_of(player)
      - if: cards_turned > 2 and count(row) > 2
        then:
          - choose: {hundreds: row, ask: "Which card is your hundreds digit?"}
          - move: hundreds under cards_of(player)
      - choose:
          tens: top(cards_of(player), 2)
          ask: Which card is your tens digit?
      - move: top(cards_of(player), 2) - tens to cards_of(player)
  tell_number:
    when: cards_shown
    priority: 30
    quiet: yes
    do: [announce: number_made]
replace:
  combine:
    is: as_they_lie(cards)
    text:
      - if is_arranged and cards_turned is 3: "Each player puts their cards in the order that they like, to make a number: hundreds, tens and ones."
        if is_arranged: "Each player puts their cards in the order that they like, to make a number: 3 and 7 make 37 or 73."
        if cards_turned is 3: "The first card turned gives the hundreds, the second the tens and the third the ones: 3, 7 and 2 make 372."
        otherwise: "The first card turned gives the tens, and the second the ones: 3 and 7 make 37."
      - With fewer cards, make a shorter number.
    phrase: the numbers made
  total_awaits_a_choice: is_arranged
  largest_total: max(card.value for card in deck) * (111 if cards_turned > 2 else 11)
  best_strength: >-
    max(best_after(worth(card), cards - card) for card in cards) if cards_turned > 2 and count(cards) > 2
    else best_after(0, cards) if count(cards) > 1 else best_strength(cards)
allow:
  working_is_told: yes
strategies:
  casual:
    arrange:
      hundreds: best_after(worth(hundreds), row - hundreds)
      tens: >-
        strength_of_total(number(worth(first(cards_of(player))) if count(row) > 2 else 0, worth(tens),
        sum(worth(card) for card in top(cards_of(player), 2) - tens)))
events:
  number_made:
    given: [cards]
    tells:
      a: worth(first(cards)) if cards else 0
      b: worth(middle(cards)) if count(cards) > 1 else 0
      c: worth(last(cards)) if cards else 0
      hundreds: 100 * worth(first(cards)) if cards else 0
      tens: 10 * worth(last(cards - last(cards))) if count(cards) > 1 else 0
      total: combine(cards)
      is_plain: combine(cards) == as_they_lie(cards)  # a house rule may give another total
    story:
      if not is_plain: That makes {total}.
      if cards is 2: "With {a} in the tens and {b} in the ones: {tens} + {b} = {total}."
      if cards is 3: "With {a} in the hundreds, {b} in the tens and {c} in the ones: {hundreds} + {tens} + {c} = {total}."
checks:
  two_or_three:
    is: cards_turned in (2, 3)
    text: For place value, each player turns two or three cards. Change “Cards turned at once”.
