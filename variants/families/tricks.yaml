# Trick-taking: everyone lays a card, and the best card takes them all.
format: 1
family: tricks
extends: [hands, comparing, taking]
length: trick|tricks
zones:
  table:
    seen_by: everyone
    title: the table
variables:
  leader: {holds: player}
  led:
    holds: word
    title: Colour led
  played_by: {holds: player, per: card}
rules:
  play:
    do: [trick]
  trick:
    text: "The first player leads a card, and its colour is the colour led. Then, going to the left, everyone else lays one: these cards are a trick. Whoever takes it keeps the cards, and leads the next."
    do:
      - set: leader = player
      - turn: {who: starting_with(player)}
      - turn_to: winning_card(table).played_by
      - let: cards = table
      - move: table to taken
      - set: last_taker = player
      - announce: round_won
      - set: led = none
      - refill
  turn:
    do:
      - choose:
          card: hand
          where: may_play(card)
          ask: Which card do you lay?
      - lay: card
  lay:
    given: [card]
    do:
      - move: card to table
      - set: card.played_by = player
      - set: led = led or colour_of(card)
      - announce: card_played
  trump: none
  colour_of:
    given: [card]
    is: card.colour
  in_colour:
    given: [cards, colour]
    is: card for card in cards if colour and colour_of(card) == colour
  contenders:
    given: [cards]
    is: in_colour(cards, trump) or in_colour(cards, led) or cards
  winning_card:
    text: The {rank|{highest_wins|highest|lowest}|strongest} card of the colour led takes the trick{has_trump|, unless a trump was played|}.
    given: [cards]
    is: first(card for card in table if card in best(contenders(standing(cards))))
  has_trump: no
  refill:
    text: After each trick everyone draws a card, the taker first, as long as there are cards to draw.
    do:
      - draw: {who: starting_with(player)}
  out_of_cards: any(not hand for player in players)
  game_over:
    text: The game ends when the hands are empty.
    is: out_of_cards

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
events:
  round_won:
    given: [cards]
    story: "{player} takes the trick."
measures:
  leader_tricks:
    title: Tricks taken by their leader
    when: round_won
    if: player == leader
