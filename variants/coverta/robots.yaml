format: 1
robots: coverta
rules:
  # A careful player keeps two rules that often let a card through, and tries a card only when it is sure to be right.
  test_cards: (AS, "2H", "3C", "4D", "5H", "6C", "7D", "8S", "9S", "10H")
  leaves_room:
    given: [pair, previous, cards]
    is: any(obeys(first(pair), card, previous) and obeys(last(pair), card, previous) for card in cards - previous)
  safe_try:
    given: [card]
    is: all(obeys(rule, card, last_laid) for rule in could_be_in(on_turn.secret_rules) + on_turn.open_rules)
strategies:
  casual:
    keep_two_rules:
      pair: count(leaves_room(pair, previous, test_cards) for previous in test_cards)
    turn: {card: 1, draw: 0}
    try_or_pass: {card: 1 if safe_try(card) else -1, pass: 0}
    lay_drawn_card: {card: 1, pass: 0}
