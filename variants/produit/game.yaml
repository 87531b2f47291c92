format: 1
game: produit
title: Produit (Product)
text: Choose two cards in secret and multiply them. The greater product wins.
extends:
  - dealing: {hand_size: {default: 6, from: 2, skills: [strategy]}}
  - taking
  - simultaneous: {cards_turned: {default: 2, age: 8, skills: [multiplication]}}
deck: dots
players: [2]
age: 7
skills: [multiplication, comparing, strategy]
zones:
  table: {seen_by: everyone, title: the table}
rules:
  combine:
    phrase: the products
    is: product(worth(card) for card in cards)
  compare:
    text:
      if rank has a phrase: "Compare {combine}: {rank} takes all the cards turned."
      if rank is changed: "Compare {combine}: the winner takes all the cards turned."
      if not highest_wins: "Compare {combine}: the lower takes all the cards turned."
      otherwise: "Compare {combine}: the higher takes all the cards turned."
    do:
      - let: leaders = best(standing(players))
      - if: count(leaders) == 1
        then: [pick_up: {who: leaders}]
        else: [announce: round_tied, settle_tie: {who: players}]
  pick_up:
    do:
      - for_each: {player: players, do: [move: shown to table]}
      - let: cards = table
      - move: table to taken
      - set: last_taker = player
      - announce: round_won
  settle_tie:
    text: On a tie, each player keeps the cards that they turned, as cards taken.
    do:
      - announce: cards_kept(shown)
      - move: shown to taken
events:
  cards_kept:
    given: [cards]
    story: "{player} keeps {cards}."
  round_tied:
    story: It is a tie.
measures:
  tied_rounds:
    title: Tied rounds
    when: round_tied
  biggest_result:
    title: Biggest result
    when: cards_shown
    highest: total
rulings:
  - if settle_tie is unchanged: On equal results each player keeps their own cards.
origin: oiler
