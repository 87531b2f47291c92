format: 1
game: whist
title: Whist
text: Say how many tricks you will take, then take exactly that many.
extends: [following]
with: [named-trump]
deck: dots
players: [4, 3]
age: 9
skills: [addition, subtraction, multiplication, chance, strategy]
zones:
  turned_up:
    seen_by: everyone
    title: the card turned up
variables:
  deal_number:
    start: 0
    title: Deal
  deal_over: no
  bid:
    start: 0
    per: player
    title: Bid
    shown_if: has_bid
  has_bid: {start: no, per: player}
  tricks_taken:
    start: 0
    per: player
    title: Tricks
  points_so_far:
    start: 0
    per: player
    title: Points
remove: [refill, card_points]
rules:
  cards_needed: 11 * player_count
  deal_count: 10 + player_count
  deal_size:
    text: "Play {deal_count} deals, shuffling all the cards each time: one card each, then two, and so on up to ten, then {player_count} deals of eleven cards. Each plays for themselves. The first player moves one seat on with each deal."
    is: min(deal_number, 11)
  setup:
    do: [start_deal]
  start_deal:
    do:
      - add: 1 to deal_number
      - set: deal_over = no
      - turn_to: in_seat(deal_number)
      - deal: {count: deal_size, to: hand}
      - announce: deal_started(deal_number, deal_size)
      - for_each:
          player: players
          do: [set: bid = 0, set: has_bid = no, set: tricks_taken = 0]
      - find_trump
      - make_bid: {who: starting_with(player)}
  trump_is_chosen: deal_size == 11
  find_trump:
    text: "{deal_count|{trump_is_chosen|The first player looks at their hand and chooses the trump.|Turn up the next card, whose printed colour is the trump.}|With ten cards each or fewer, turn up the next card, whose printed colour is the trump. With eleven, the first player looks at their hand and chooses the trump.} Nobody draws the cards left over."
    do:
      - set: trump_colour = none
      - if: deal_size == 11
        then: [choose_trump]
        else:
          - move: top(stock) to turned_up
          - announce: card_turned_up(top(turned_up))
          - name_trump: top(turned_up).colour
  make_bid:
    text: "From the first player on, each makes a bid: how many tricks they will take, from 0 to all of them."
    do:
      - choose:
          number: numbers(0, deal_size)
          where: may_bid(number)
          ask: How many tricks will you take?
      - set: bid = number
      - set: has_bid = yes
      - announce: bid_made
  may_bid:
    given: [number]
    is: yes
  play:
    do:
      - if: deal_over
        then: [shuffle_again, start_deal]
      - trick
      - add: 1 to last_taker.tricks_taken
      - if: out_of_cards
        then:
          - score_deal: {who: players}
          - set: deal_over = yes
          - announce: deal_ended
  shuffle_again:
    quiet: yes
    do: [new_deal]
  score_deal:
    do:
      - let: gained = bid_points + sum(points(card) for card in taken)
      - add: gained to points_so_far
      - announce: bid_scored(bid, tricks_taken, gained, points_so_far)
  bid_points:
    text: When the hands are empty, an exact bid scores 10, plus 5 for each trick taken. A wrong bid loses 5 for each trick too many or too few.
    is: 10 + 5 * tricks_taken if tricks_taken == bid else -5 * abs(tricks_taken - bid)
  points:
    text: The cards in the tricks are worth nothing.
    is: 0
  game_over:
    text: The game ends after {deal_count|this one deal|the last deal}.
    is: deal_over and deal_number >= deal_count
  deal_points:
    title: Points from the deals
    text: "{deal_count||Add up the points of all the deals.}"
    score: points_so_far

  # What a sensible child weighs up: a card's chance in 100 of a trick among four, then whether one more is wanted.
  promise:
    given: [card]
    is: 25 + height(card) * 3 // 4 if is_trump(card) else max(0, 2 * height(card) - 120)
  eagerness: 1 if tricks_taken < bid else -1
  wish_to_lead: eagerness * power(card)
  wish_to_follow: eagerness * ((500 if would_win(card) else 0) - power(card))
strategies:
  casual:
    make_bid:
      number: -abs(25 * player_count * number - sum(promise(card) for card in hand))
events:
  deal_started:
    given: [number, size]
    story: "Deal {number}: {size|one card|_ cards} each, and {player} goes first."
  card_turned_up:
    given: [card]
    story: The card turned up is {card}.
  bid_made:
    given: [number]
    story: "{player} bids {number|no tricks|one trick|_ tricks}."
  bid_scored:
    given: [said, made, gained, total]
    story: "{player} bid {said|no tricks|one trick|_ tricks} and took {made|none|one|_}: {gained} points, and {total} in all."
  deal_ended: {}
measures:
  exact_bids:
    title: Exact bids
    when: bid_scored
    if: said == made
  tricks_off:
    title: Tricks too many or too few
    when: bid_scored
    add: abs(made - said)
  all_exact:
    title: Deals with every bid exact
    when: deal_ended
    if: all(tricks_taken == bid for player in players)
rulings:
  - The first player is dealt to first, bids first and leads.{deal_count|| In the next deal, the player on their left does so.}
  - A zero turned up gives its printed colour as the trump.
  - "{deal_count||Three players follow the same series as four, and leave the spare cards aside. A smaller deck never shortens the series; if it is too small, play a single deal.}"
  - If the game is stopped in the middle of a deal, that deal scores nothing.
origin: oiler
