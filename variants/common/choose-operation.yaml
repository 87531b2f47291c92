format: 1
variant: choose-operation
uses: [combine, cards_turned]
needs: [working]
title: Choose your operation
text: Turn two cards, and choose whether to add, subtract, multiply or divide them.
age: 8
skills: [addition, subtraction, multiplication, strategy]
set: {cards_turned: 2}
variables:
  sign_chosen: {holds: word, per: player}
  chosen_for: {holds: cards, per: player}
add:
  signs: ("addition", "subtraction", "multiplication", "division")
  is_possible:
    given: [sign, cards]
    is: sign != "division" or (smallest(cards) != 0 and largest(cards) % smallest(cards) == 0)
  choose_operation:
    when: cards_shown
    if: count(cards) > 1
    priority: 40
    quiet: yes
    do:
      - choose:
          sign: signs
          where: is_possible(sign, cards)
          ask: Which operation do you choose?
      - set: sign_chosen = sign
      - set: chosen_for = cards
replace:
  operation: first((sign_chosen for player in players if cards and chosen_for == cards), otherwise=none) or "addition"
  combine:
    is: calculate(operation(cards), cards)
    text: Each player chooses an operation for their two cards. To subtract or divide, start from the larger number; a division must leave no remainder. A lone card counts its value.
    phrase: the results
  total_awaits_a_choice: yes
  best_strength: max(strength_of_total(calculate(sign, cards)) for sign in signs if is_possible(sign, cards))
strategies:
  casual:
    choose_operation:
      sign: strength_of_total(calculate(sign, cards))
checks:
  two_cards:
    is: cards_turned == 2
    text: To choose an operation, each player turns two cards. Put “Cards turned at once” back to 2.
  small_factors:
    is: usual_cards or all(abs(card.value) <= 30000 for card in deck)
    text: These cards are too large to be multiplied. Choose cards up to 30,000.
