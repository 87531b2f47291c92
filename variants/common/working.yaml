# Groundwork for the four operations: it tells the calculation that `operation` names, as in 7 × 8 = 56.
# The words are quoted, since a game may have rules of the same names.
format: 1
variant: working
uses: [combine]
hidden: yes
words: {addition: +, subtraction: −, multiplication: ×, division: ÷}
add:
  operation:
    given: [cards]
    is: '"addition"'
    quiet: yes
  largest:
    given: [cards]
    is: max((worth(card) for card in cards), otherwise=0)
  smallest:
    given: [cards]
    is: min((worth(card) for card in cards), otherwise=0)
  calculate:
    given: [sign, cards]
    is: >-
      sum(worth(card) for card in cards) if sign == "addition" or count(cards) < 2
      else product(worth(card) for card in cards) if sign == "multiplication"
      else largest(cards) - smallest(cards) if sign == "subtraction"
      else largest(cards) / smallest(cards)
  takes_all_cards:
    given: [cards]
    is: operation(cards) in ("addition", "multiplication")
  worth_of_first:
    given: [cards]
    is: worth(first(cards)) if cards else 0
  tell_working:
    when: cards_shown
    priority: 30
    quiet: yes
    do: [announce: calculated]
allow:
  working_is_told: yes
events:
  calculated:
    given: [cards]
    tells:
      sign: operation(cards)
      in_a_row: takes_all_cards(cards)
      a: worth_of_first(cards)
      b: worth_of_first(cards - first(cards)) if cards else 0
      c: worth(last(cards)) if cards else 0
      high: largest(cards)
      low: smallest(cards)
      total: combine(cards)
      is_plain: combine(cards) == calculate(operation(cards), cards)  # a house rule may give another total
    story:
      if not is_plain: That makes {total}.
      if cards is 1: ""
      if not in_a_row: "{high} {sign} {low} = {total}."
      if cards is 2: "{a} {sign} {b} = {total}."
      if cards is 3: "{a} {sign} {b} {sign} {c} = {total}."
      otherwise: That makes {total}.
