format: 1
robots: whist
rules:
  # What a sensible child weighs up: a card's chance in 100 of a trick among four, then whether one more is wanted.
  promise:
    given: [card]
    is: 25 + height(card) * 3 // 4 if is_trump(card) else max(0, 2 * height(card) - 120)
  eagerness: 1 if tricks_taken < bid else -1
  wish_to_lead: eagerness * power(card)
  wish_to_follow: eagerness * ((500 if would_win(card) else 0) - power(card))
strategies:
  casual:
    make_bid:
      number: -abs(25 * player_count * number - sum(promise(card) for card in hand))
