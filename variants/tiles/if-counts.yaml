# What can be counted: the cards just won, those in my hand, and those that I end with.
format: 1
tiles: if-counts
title: Counting
if:
  won-number:
    says: I pick up {n}
    short: "{n_short}"
    picture: back 7b back
    about: [cards]
    blanks: {n: card-number}
    if: any(card.value == $n for card in cards)
  won-colour:
    says: one of the cards is {colour}
    short: "{colour_short}"
    picture: back 3d back
    about: [cards]
    blanks: {colour: colour}
    if: any(card.colour == $colour for card in cards)
  won-with:
    says: my own card is {n}
    short: with {n}
    picture: 1d ★
    uses: [played_by]
    about: [cards]
    blanks: {n: card-number}
    if: any(card.value == $n and card.played_by == player for card in cards)
    instead:
      - uses: ["cards_taken(card, cards)"]
        if: card.value == $n
  won-with-colour:
    says: my own card is {colour}
    short: with {colour_short}
    picture: 3b ★
    uses: [played_by]
    about: [cards]
    blanks: {colour: colour}
    if: any(card.colour == $colour and card.played_by == player for card in cards)
    instead:
      - uses: ["cards_taken(card, cards)"]
        if: card.colour == $colour
  cleared-table:
    says: no card is left on the table
    short: empty table
    picture: 4a 9d → ☺
    uses: ["cards_taken(card, cards)", table]
    about: [cards]
    if: not table
  won-one-colour:
    says: the cards are all of one colour
    short: one colour
    picture: 2c 5c 9c
    about: [cards]
    if: all(card.colour == first(cards).colour for card in cards)
  won-many:
    says: there are at least {n} cards to pick up
    picture: back back back
    about: [cards]
    blanks:
      n: {kind: count, only: [2..12]}
    if: count(cards) >= $n
  won-sum:
    says: the cards add up to exactly {n}
    short: sum {n}
    picture: 4a + 6d
    about: [cards]
    blanks:
      n: {kind: number, only: [1..21], like: sums}
    touches: [sum]
    if: sum(card.value for card in cards) == $n
  won-sum-above:
    says: the cards add up to more than {n}
    short: sum > {n}
    picture: 9a + 8d >
    about: [cards]
    blanks:
      n: {kind: number, only: [5..20, "25", "30"], like: sums}
    touches: [sum]
    if: sum(card.value for card in cards) > $n
  have-exactly:
    says:
      if n is one: I have exactly one card left
      otherwise: I have exactly {n} cards left
    short:
      if n is one: one card
      otherwise: "{n} cards"
    picture: = back back
    about: [me]
    blanks:
      n: {kind: count, only: [1..10]}
    touches: [few, many]
    if: count($mine) == $n
  have-more:
    says:
      if n is one: I have more than one card left
      otherwise: I have more than {n} cards left
    short:
      if n is one: "> 1 card"
      otherwise: "> {n} cards"
    picture: "> back back back"
    about: [me]
    blanks:
      n: {kind: count, only: [1..10, "15", "20", "30"]}
    touches: [many]
    if: count($mine) > $n
  have-fewer:
    says: I have fewer than {n} cards left
    short: < {n} cards
    picture: < back back
    about: [me]
    blanks:
      n: {kind: count, only: [2..10, "15", "20"]}
    touches: [few]
    if: count($mine) < $n
  have-most:
    says: I have more cards than anyone else
    short: most cards
    picture: ☺ back back back
    about: [me]
    touches: [lead]
    if: all(count($mine) > count(rival.$held) for rival in after(player))
  have-fewest:
    says: I have fewer cards than anyone else
    short: fewest cards
    picture: ☺ back
    about: [me]
    touches: [lead]
    if: all(count($mine) < count(rival.$held) for rival in after(player))
  hold-number:
    says: I have {n} in my hand
    short: "{n_short} in hand"
    picture: ☺ back 5a
    uses: [player.hand]
    about: [me]
    blanks: {n: card-number}
    if: any(held.value == $n for held in $mine)
  hold-no-colour:
    says: I have no {colour} card in my hand
    short: no {colour_short}
    picture: ☺ ✗ 4d
    uses: [player.hand]
    about: [me]
    blanks: {colour: colour}
    if: not any(held.colour == $colour for held in $mine)
  next-has-few:
    says:
      if n is one: the next player has only one card
      otherwise: the next player has {n} cards or fewer
    picture: → ☺ back
    about: [me]
    blanks:
      n: {kind: count, only: [1..5]}
    if: count(next(player).$held) <= $n
  have-points:
    says: I have at least {n} points
    short: "{n} points"
    picture: "☺ ≥ #10"
    uses: [player.taken]
    about: [cards]
    blanks:
      n: {kind: count, only: [2..12, "15", "20", "25", "30", "50", "100"]}
    if: score >= $n
  stock-is-empty:
    says: the stock is empty
    picture: ✗ back
    uses: [draw(count)]
    about: [in-play]
    if: not stock
  first-trick:
    says: it is the first trick of the game
    short: first trick
    picture: "#1 9b 4b"
    uses: [trick]
    about: [in-play]
    touches: [time]
    if: length == 1
  late:
    says: we have played at least {n} {units}
    picture: "#1 #2 #3 …"
    about: [in-play]
    blanks:
      n: {kind: count, only: [2..10, "15", "20", "30", "50"]}
    touches: [time]
    if: length > $n
    instead:
      # The round that has just been won is one of them.
      - about: [cards]
        if: length >= $n
  took-last:
    says: I was the last to take cards
    short: last take
    picture: … 9b 4b
    uses: [last_taker]
    about: [end]
    if: last_taker in team
    instead:
      - uses: [last_taker, trick]
        says: I took the last trick
        short: last trick
  ended-with-card:
    says: I have won the {colour} {n_short}
    short: "{n_short} {colour_short}"
    picture: 7b ★
    about: [end]
    blanks: {n: card-number, colour: colour}
    if: any(card.value == $n and card.colour == $colour for card in $won)
  ended-with-most:
    says: I have won the most cards
    short: most cards
    picture: back back back
    about: [end]
    touches: [lead]
    if: all(count($won) > count(rival.$won) for rival in everyone - team)
  ended-with-fewest:
    says: I have won the fewest cards
    short: fewest cards
    picture: back
    about: [end]
    touches: [lead]
    if: all(count($won) < count(rival.$won) for rival in everyone - team)
  ended-with-most-colour:
    says: I have won the most {colour} cards
    short: "{colour_short}"
    picture: 2d 6d 9d
    about: [end]
    blanks: {colour: colour}
    if: all(count(card.colour == $colour for card in $won) > count(card.colour == $colour for card in rival.$won) for rival in everyone - team)
  ended-with-all:
    says: I have won {n} of every colour
    short: "{n_short}"
    picture: 3a 3b 3c 3d
    about: [end]
    blanks: {n: card-number}
    if: all(any(card.value == $n and card.colour == other.colour for card in $won) for other in deck if other.value == $n)
  ended-with-many:
    says: I have won at least {n} cards
    picture: ≥ back back
    about: [end]
    blanks:
      n: {kind: count, only: ["2", "5", "10", "12", "15", "20", "25", "30"]}
    if: count($won) >= $n
  ended-with-even:
    says: I have won an even number of cards
    picture: "#2 #4 #6"
    about: [end]
    if: count($won) % 2 == 0
