format: 1
game: tressette
title: Tressette
text: Follow the colour, take tricks, and count what you have won.
extends: [following]
deck: dots
players: [2, 4]
age: 7
skills: [comparing, strategy]
settings:
  hand_size:
    default: 11
    from: 1
    to: 11
    age: 7
    skills: [counting]
    title: Cards dealt to each player
rules:
  cards_needed: hand_size * player_count
  in_teams: player_count > team_count
  has_stock: count(deck) > cards_needed
  team_count: 2
  setup:
    text: "{in_teams|Seats 1 and 3 play against seats 2 and 4, and partners put their tricks together. |}Deal {hand_size|one card|_ cards} to each player.{has_stock| The rest are the stock.|}"
    do:
      - deal: {count: hand_size, to: hand}
  refill:
    text: "{has_stock|While the stock lasts, everyone draws a card after each trick, the taker first, and shows it.|All the cards are dealt, so nobody draws.}"
  show_drawn_card:
    when: card_drawn
    do: [show_card: card]
  show_card:
    given: [card]
    do:
      - show: card to everyone
      - announce: card_shown

  # A sensible child leads a card that nothing left in its colour can beat, or else one that costs little.
  cards_unseen: deck - hand - taken - next(player).taken
  is_master:
    given: [card]
    is: colour_of(card) and not any(height(other) > height(card) for other in in_colour(cards_unseen, colour_of(card)))
  wish_to_lead: 200 + prize(card) if is_master(card) else wish_to_lead(card)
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
  - "{in_teams|{has_stock|Four players who are dealt smaller hands draw and show cards as two players do.|}|}"
origin: oiler
