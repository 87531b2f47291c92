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
      - announce: cards_shown(card)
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
    text:
      - if rank has a phrase: Of the cards of the colour led, {rank} takes the trick.
        if rank is changed: The strongest card of the colour led takes the trick.
        if not highest_wins: The lowest card of the colour led takes the trick.
        otherwise: The highest card of the colour led takes the trick.
      - if rank has a phrase: Of two cards that are as good as each other, the one laid first takes it.
        if has_equal_cards: Of two equal cards, the one laid first takes it.
      - if has_trump: This holds only if no trump was played.
    given: [cards]
    is: first(card for card in table if card in best(contenders(standing(cards))))
  has_trump: no
  has_equal_cards: any(count(other for other in deck if other.colour == card.colour and other.value == card.value) > 1 for card in deck)
  refill:
    text: After each trick everyone draws a card, the taker first, as long as there are cards to draw.
    do:
      - draw: {who: starting_with(player)}
  out_of_cards: any(not hand for player in players)
  game_over:
    text: The game ends when the hands are empty.
    is: out_of_cards
events:
  round_won:
    given: [cards]
    story: "{player} takes the trick."
measures:
  leader_tricks:
    title: Tricks taken by their leader
    when: round_won
    if: player == leader
