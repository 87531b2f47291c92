# Games of several deals, in which each deal's points are added to a running total.
# List it after the family that says how a deal is played.
#
#   extends:
#     - turns
#     - series: {deals: 3, cards_each: 5, points_gained: count(hand), deal_ends_if: not stock}
format: 1
family: series
title: A series of deals
extends: [hands]
parameters:
  deals: {default: player_count, text: How many deals are played.}
  cards_each: {default: 5, text: How many cards each player is dealt. A game whose deals differ in size rewrites `deal_size`.}
  step: {default: play, text: The rule that is followed again and again until the deal ends.}
  deal_ends_if: {default: all(not hand for player in players), text: When a deal is over.}
  points_gained: {default: 0, text: What a player scores at the end of a deal.}
variables:
  deal_number: {start: 0, title: Deal}
  deal_over: no
  points_so_far: {start: 0, per: player, title: Points}
rules:
  cards_needed: $cards_each * player_count
  deal_count: $deals
  deal_size:
    title: Cards dealt to each player
    text:
      - if deal_count is not 1: Play {deal_count} deals, shuffling all the cards each time. The first player moves one seat on with each deal.
      - if deal_size is one: Each player is dealt one card.
        otherwise: Each player is dealt {deal_size} cards.
    is: $cards_each
  setup:
    do: [start_deal]
  start_deal:
    do:
      - add: 1 to deal_number
      - set: deal_over = no
      - turn_to: in_seat(deal_number)
      - deal: {count: deal_size, to: hand}
      - announce: deal_started(deal_number, deal_size)
  play:
    do:
      - if: deal_over
        then: [shuffle_again, start_deal]
      - $step
      - if: $deal_ends_if
        then:
          - score_deal: {who: players}
          - set: deal_over = yes
          - announce: deal_ended
  shuffle_again:
    quiet: yes
    do: [new_deal]
  score_deal:
    do:
      - add: $points_gained to points_so_far
  game_over:
    text:
      if deal_count is 1: The game ends after this one deal.
      otherwise: The game ends after the last deal.
    is: deal_over and deal_number >= deal_count
  deal_points:
    title: Points from the deals
    text:
      if deal_count is not 1: Add up the points of all the deals.
    score: points_so_far
events:
  deal_started:
    given: [number, size]
    story:
      if size is one: "Deal {number}: one card each, and {player} goes first."
      otherwise: "Deal {number}: {size} cards each, and {player} goes first."
  deal_ended: {}
rulings:
  - If the game is stopped in the middle of a deal, that deal scores nothing.
