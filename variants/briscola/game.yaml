format: 1
game: briscola
title: Briscola
text: Lay a card each, take tricks, and count what you have won.
extends:
  - tricks
  - dealing: {hand_size: {default: 3, skills: [strategy]}}
deck: dots
players: [2, 3, 4, 5, 6]
age: 6
skills: [counting, comparing, strategy]
zones:
  aside: {seen_by: everyone, title: the cards set aside}
rules:
  spare_cards: count(deck) % player_count
  has_spare_cards: spare_cards > 0
  has_zeros: any(card.value == 0 for card in deck)
  cards_in_play: count(deck) - spare_cards
  spares_are_zeros: has_spare_cards and count(card for card in deck if card in (0B, 0P)) == 2 >= spare_cards
  setup:
    text:
      - if spares_are_zeros and spare_cards is 1: So that they can be shared equally, take out the blue 0, and play with {cards_in_play} cards.
        if spares_are_zeros: So that they can be shared equally, take out the blue 0 and the purple 0, and play with {cards_in_play} cards.
        if spare_cards is 1: So that they can be shared equally, take out the lowest card, of any colour, and play with {cards_in_play} cards.
        if has_spare_cards: So that they can be shared equally, take out the {spare_cards} lowest cards, of any colour, and play with {cards_in_play} cards.
      - if hand_size is one: Deal one card to each player.
        otherwise: Deal {hand_size} cards to each player.
      - The rest are the stock.
    do:
      - for_each:
          card: card for card in deck if card in (0B, 0P)
          where: spares_are_zeros and count(aside) < spare_cards
          do: [set_aside: card]
      - if: has_spare_cards and not spares_are_zeros
        repeat:
          times: spare_cards
          do: [set_aside: first(with_lowest(card.value for card in deck - aside))]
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
  - if has_zeros: Zeros are ordinary cards. After a trick the taker draws first, and leads.
    otherwise: After a trick the taker draws first, and leads.
  - if spares_are_zeros: The blue 0, then the purple 0, are set aside until the cards can be shared equally.
origin: oiler
