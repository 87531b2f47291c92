format: 1
robots: tricks
rules:
  # What a sensible child weighs up. `height` and `prize` stay within 100, whatever the variants do to the cards.
  least_strength: min((strength(card) for card in deck if colour_of(card)), otherwise=0)
  most_strength: max((strength(card) for card in deck if colour_of(card)), otherwise=0)
  height:
    given: [card]
    is: 10 + 80 * (strength(card) - least_strength) // max(1, most_strength - least_strength) if colour_of(card) else 0
  prize:
    given: [card]
    is: 100 * points(card) // max(1, max(abs(points(other)) for other in deck))
  is_trump:
    given: [card]
    is: trump and colour_of(card) == trump
  power:
    given: [card]
    is: height(card) + (100 if is_trump(card) else 0)
  would_win:
    given: [card]
    is: card in best(contenders(standing(table + card)))
  partner_is_winning: team_count < player_count and count(table) > 1 and winning_card(table).played_by in team
  # A trump will bring its own points home later anyway.
  at_stake:
    given: [card]
    is: 50 + 2 * sum(prize(other) for other in table) + (0 if is_trump(card) else prize(card))
  wish_to_lead:
    given: [card]
    is: -prize(card) - power(card)
  wish_to_follow:
    given: [card]
    is: (prize(card) if partner_is_winning else at_stake(card) if would_win(card) else -prize(card)) - power(card)
strategies:
  casual:
    turn:
      card: wish_to_follow(card) if led else wish_to_lead(card)
