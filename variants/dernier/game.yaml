format: 1
game: dernier
title: Dernier (Last card)
text: Match the colour or the number, and be the first with no cards.
extends: [hands, turns]
deck: dots
players: [4, 3, 5]
age: 4
skills: [counting, matching]
settings:
  hand_size:
    default: 7
    from: 1
    to: 10
    age: 4
    skills: [counting]
    title: Cards dealt to each player
zones:
  discard:
    seen_by: everyone
    shown_as: pile
    title: the discards
variables:
  idle_turns: 0
rules:
  cards_needed: hand_size * player_count + 1
  setup:
    text: Deal {hand_size|one card|_ cards} to each player, and turn one card up. The rest are the stock.
    do:
      - deal: {count: hand_size, to: hand}
      - move: top(stock) to discard
      - announce: turned_up(top(discard))
  turn:
    text: Take turns to lay one card on the discards.
    do:
      - choose:
          card: hand
          where: may_play(card)
          then: [lay: card]
          otherwise:
            - announce: cannot_play
            - when_blocked
  lay:
    given: [card]
    do:
      - move: card to discard
      - set: idle_turns = 0
      - announce: card_played
  may_play:
    text: The card must have {matches}. A zero goes on anything.
    is: matches(card) or card.value == 0 or top(discard).value == 0
  matches:
    given: [card]
    phrase: the same colour or the same number as the top card
    is: card.colour == top(discard).colour or card.value == top(discard).value
  when_blocked:
    text: A player who cannot lay draws one card, and their turn ends.
    do:
      - draw: 1
  zero_power:
    text: Whoever lays a zero lays a second card at once, any card.
    when: card_played
    if: card.value == 0
    priority: -100
    do: [turn]
  going_out:
    when: card_played
    if: not hand
    priority: 1000
    do:
      - stop: game
  last_card_call:
    text: A player who has one card left calls “last card!”.
    when: card_played
    if: count(hand) == 1
    priority: 100
    do:
      - announce: last_card
  new_stock:
    when: stock_empty
    if: count(discard) > 1
    do:
      - move: discard - top(discard) to stock
      - shuffle: stock
      - announce: stock_rebuilt
  count_idle_turn:
    when: turn_started
    do:
      - add: 1 to idle_turns
  note_draw:
    when: card_drawn
    do:
      - set: idle_turns = 0
  game_over:
    text: The game ends as soon as someone has no cards.
    is: idle_turns >= count(players) or any(not hand for player in players)
  cards_held:
    title: Cards left in hand
    score: count(hand)
  winners:
    text: "{plain_score|The player with the fewest cards wins.|The lowest score wins, so points count against a player.}"
    is: with_lowest(player.score for player in players)
  # A sensible child keeps a zero for when nothing else goes, and otherwise stays in a colour that they hold.
  wish_for_zero: 100 if time_is_short else -1
strategies:
  casual:
    turn:
      card: wish_for_zero if card.value == 0 else count(other for other in hand if other.colour == card.colour)
events:
  turned_up:
    given: [card]
    story: The cards are dealt, and the first card up is {card}.
  cannot_play:
    story: "{player} cannot lay."
  last_card:
    story: "{player} calls “last card!”"
  stock_rebuilt:
    story: The discards are shuffled into a new stock.
measures:
  cards_drawn:
    title: Cards drawn
    when: card_drawn
  turns_missed:
    title: Turns missed
    when: turn_missed
  biggest_hand:
    title: Biggest hand
    when: card_drawn
    highest: count(hand)
    start: hand_size
rulings:
  - A player who can lay must. A second card that is a zero is followed by a third, in the same turn; a player whom a house rule allows no second card draws one. A zero may be the last card.
  - The card turned up at the start has no power; if it is a zero, anything goes on it. A player’s last card ends the game before its power acts.
  - When the stock runs out, the discards under the top card are shuffled into a new one. With nothing to draw, the turn just ends. If a whole round passes with no card laid or drawn, the game ends.
  - The robots never forget to call “last card!”.
origin: oiler
