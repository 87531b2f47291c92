format: 1
game: briscola
title: Briscola
text: Lay a card each, take tricks, and count what you have won.
extends:
  - tricks
  - dealing: {hand_size: {default: 3, skills: [strategy]}}
deck: dots
players: [2, 3, 4]
age: 6
skills: [counting, comparing, strategy]
zones:
  aside: {seen_by: everyone, title: the cards set aside}
rules:
  spare_cards: count(deck) % player_count
  has_spare_cards: spare_cards > 0
  cards_in_play: count(deck) - spare_cards
  setup:
    text:
      - if has_spare_cards and spare_cards is 1: So that they can be shared equally, take out the blue 0, and play with {cards_in_play} cards.
        if has_spare_cards: So that they can be shared equally, take out the blue 0 and the purple 0, and play with {cards_in_play} cards.
      - if hand_size is one: Deal one card to each player.
        otherwise: Deal {hand_size} cards to each player.
      - The rest are the stock.
    do:
      - for_each:
          card: card for card in deck if card in (0B, 0P)
          where: count(aside) < spare_cards
          do: [set_aside: card]
      - setup
  set_aside:
    given: [card]
    do:
      - move: card to aside
      - announce: card_set_aside
  may_play:
    text: "You may lay any card: nobody has to follow the colour."
events:
  card_set_aside:
    given: [card]
    story: We set aside {card}.
rulings:
  - Zeros are ordinary cards. After a trick the taker draws first, and leads.
  - if has_spare_cards: With three players the blue 0, then the purple 0, are set aside until the cards can be shared equally.
origin: oiler
