# Groundwork for holding a few cards in a game where each player in turn lays the top card of a face-down pile.
# The cards not chosen wait on top of the pile, so the game's own rules still find every card there.
format: 1
variant: picking
uses: [pile, turn]
hidden: yes
settings:
  cards_in_hand:
    default: 3
    from: 2
    to: 10
    title: Cards held in the hand
zones:
  hand:
    per: player
    seen_by: owner
    title: the hand
add:
  choose_card:
    text: Before you lay, look at the top {cards_in_hand} cards of your pile, and put the one that you choose on top.
    quiet: yes
    do:
      - move: top(pile, cards_in_hand) to hand
      - announce: cards_held_up(hand)
      - choose:
          card: hand
          ask: Which card do you lay?
      - move: hand to pile
      - move: card to pile
replace:
  turn:
    do:
      - if: pile
        then: [choose_card]
      - turn
events:
  cards_held_up:
    given: [cards]
    story: "{player} holds {cards}."
