format: 1
game: tressette
title: Tressette
text: Follow the colour, take tricks, and count what you have won.
extends:
  - following
  - dealing: {hand_size: {default: 11, to: 11}}
deck: dots
players: [2, 4]
age: 7
skills: [comparing, strategy]
rules:
  in_teams: player_count > team_count
  has_stock: count(deck) > cards_needed
  team_count: 2
  setup:
    text:
      - if in_teams: Seats 1 and 3 play against seats 2 and 4, and partners put their tricks together.
      - if hand_size is one: Deal one card to each player.
        otherwise: Deal {hand_size} cards to each player.
      - if has_stock: The rest are the stock.
  refill:
    text:
      if not has_stock: All the cards are dealt, so nobody draws.
      otherwise: While the stock lasts, everyone draws a card after each trick, the taker first, and shows it.
  cards_are_left: count(deck) % player_count > 0
  game_over:
    text:
      if cards_are_left: The game ends as soon as a hand is empty. Cards still held count for nobody.
      otherwise: The game ends when the hands are empty.
  show_drawn_card:
    when: card_drawn
    do: [show_card: card]
  show_card:
    given: [card]
    do:
      - show: card to everyone
      - announce: card_shown
events:
  card_shown:
    given: [card]
    story: "{player} shows {card}."
measures:
  other_colours:
    title: Cards that did not follow the colour
    when: card_played
    if: colour_of(card) != led
rulings:
  - if in_teams and has_stock: Four players who are dealt smaller hands draw and show cards as two players do.
origin: oiler
