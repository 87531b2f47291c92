format: 1
game: produit
title: Produit (Product)
text: Choose two cards in secret and multiply them. The greater product wins.
extends: [hands, comparing, taking]
deck: dots
players: [2]
age: 7
skills: [multiplication, comparing, strategy]
length: round|rounds
settings:
  hand_size:
    default: 6
    from: 2
    to: 10
    age: 7
    skills: [strategy]
    title: Cards dealt to each player
  cards_turned:
    default: 2
    from: 1
    to: 3
    age: 8
    skills: [multiplication]
    title: Cards turned at once
zones:
  chosen:
    per: player
    seen_by: owner
    title: the cards chosen
  shown:
    per: player
    seen_by: everyone
    title: the turned cards
  table:
    seen_by: everyone
    title: the table
rules:
  cards_needed: hand_size * player_count
  cards_of: entry.shown
  combine:
    phrase: the products
    is: product(worth(card) for card in cards)
  setup:
    text: Deal {hand_size|one card|_ cards} to each player. The rest are the stock.
    do:
      - deal: {count: hand_size, to: hand}
  play:
    do:
      - turn: {who: players}
      - turn_over: {who: players}
      - compare
      - if: stock and any(not hand for player in players)
        then: [refill]
  turn:
    text: In each round, both players choose {cards_turned|a card|_ cards} in secret, then turn {cards_turned|it|them} over at the same time.
    do:
      - choose:
          cards: groups(hand, size=min(cards_turned, count(hand)))
          where: all(may_play(card) for card in cards)
          then: [move: cards to chosen]
          otherwise:
            - choose:
                cards: groups(hand, size=min(cards_turned, count(hand)))
            - move: cards to chosen
      - announce: cards_chosen
  turn_over:
    do:
      - move: chosen to shown
      - announce: cards_shown(shown, combine(shown))
      - for_each: {card: shown, do: [announce: card_played]}
  compare:
    text: "Compare {combine}: {rank|the {highest_wins|higher|lower}|the winner} takes all the cards turned."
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
  refill:
    text: When the hands are empty, deal {hand_size|one more card|_ more cards} each, as far as the cards go.
    do:
      - deal: {count: hand_size, to: hand}
  game_over:
    text: The game ends when the cards run out.
    is: any(not hand for player in players)
  # A sensible child splits the hand so that as many rounds as possible beat some typical cards.
  promise:
    given: [cards]
    is: rank(combine(cards)) if highest_wins else -rank(combine(cards))
  typical: card for card in deck if card.colour == blue and card.value % 2 == 1
  chances:
    given: [cards]
    is: count(others for others in groups(typical, size=cards_turned) if promise(cards) > promise(others))
  chances_later:
    given: [rest]
    is: >-
      chances(rest) if count(rest) == cards_turned else 0 if count(rest) != 4
      else max(chances(pair) + chances(rest - pair) for pair in groups(rest - first(rest), size=2))
strategies:
  casual:
    turn:
      cards: chances(cards) + chances_later(hand - cards)
events:
  card_played: {given: [card]}
  cards_chosen:
    story: "{player} chooses in secret."
  cards_shown:
    given: [cards, total]
    story: "{player} turns {cards}: that makes {total}."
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
  - "{settle_tie|On equal results each player keeps their own cards.|}"
  - A player whom a house rule leaves too few cards to choose from may choose any.
origin: oiler
