format: 1
game: tens-go-fish
title: Tens go fish
text: Ask for the card that makes 10 with one of yours, and collect the most pairs.
extends:
  - dealing: {hand_size: 5}
  - turns
  - taking
deck: dots
players: [3, 2, 4, 5, 6]
age: 5
skills: [addition, subtraction]
rules:
  target: max_value if usual_cards else min(card.value for card in deck) + max(card.value for card in deck)
  partners:
    given: [card, cards]
    is: other for other in cards - card if card.value + other.value == target
  setup:
    text:
      - if hand_size is one: Deal one card to each player.
        otherwise: Deal {hand_size} cards to each player.
      - The rest are the stock.
    do:
      - deal: {count: hand_size, to: hand}
      - announce: cards_dealt
      - lay_pairs: {who: players}
  lay_pairs:
    text: Two cards that make {target} are a pair. Whenever you hold a pair, lay it in front of you.
    do:
      - for_each:
          card: hand
          where: card in hand and may_play(card) and partners(card, hand)
          do:
            - lay_pair: {card: card, partner: "first(partners(card, hand))"}
  lay_pair:
    given: [card, partner]
    do:
      - move: (card, partner) to taken
      - set: last_taker = player
      - announce: pair_made
      - announce: card_played(card)
      - announce: card_played(partner)
  turn:
    text: On your turn, show one of your cards, and ask a player of your choice for the number that makes {target} with it.
    do:
      - choose:
          card: hand
          where: may_play(card) and any(count(rival.hand) > 0 for rival in after(player))
          then:
            - choose:
                rival: after(player)
                where: rival.hand
                ask: Whom do you ask?
            - ask: {card: card, rival: rival}
          otherwise: [announce: cannot_play, when_blocked]
      - lay_pairs
  ask:
    given: [card, rival]
    text: If they have that number, they give you one such card and you lay the pair. If not, draw a card while the stock lasts. Either way, your turn ends.
    do:
      - show: card to everyone
      - let: number = target - card.value
      - announce: asked
      - if: partners(card, rival.hand)
        then:
          - lay_pair: {card: card, partner: "first(partners(card, rival.hand))"}
        else:
          - rule_out: {other: rival.hand, where: card.value + other.value == target}
          - announce: missed
          - draw: 1
  when_blocked:
    text: If you have no card to show, or nobody to ask, draw a card instead.
    do: [draw: 1]
  game_over:
    text: The game ends when all the pairs are made.
    is: not stock and not any(may_play(card) and (usual_cards or can_be_paired(card)) for player in players for card in hand)
  can_be_paired:
    given: [card]
    is: any(partners(card, player.hand) for player in players)
  points:
    text:
      if not plain_worth: Each pair counts 1, so a card is usually worth half a point.
      otherwise: Each pair counts 1.
    is: 1/2
  plain_worth: all(points(card) == 1/2 for card in deck)
  pairs:
    title: Points for the pairs
    score: sum(points(card) for card in taken)
remove: [card_points]
checks:
  cards_pair_off:
    is: usual_cards or all(any(card.value + other.value == target for other in deck) for card in deck)
    text:
      - The lowest and the highest of these cards make {target}, but some of the others have no partner to make {target} with.
      - Choose cards that all pair off, such as those from 1 to 9.
events:
  card_played: {given: [card]}
  cards_dealt:
    story: The cards are dealt.
  cannot_play:
    story: "{player} cannot ask."
  asked:
    given: [card, rival, number]
    story: "{player} shows {card} and asks {rival} for the number {number}."
  missed:
    given: [rival]
    story: "{rival} says “go fish!”"
  pair_made:
    given: [card, partner]
    story: "{player} makes {target} with {card} and {partner}."
measures:
  questions:
    title: Questions asked
    when: asked
  misses:
    title: Times the answer was no
    when: missed
rulings:
  - if usual_cards: With a smaller deck, pairs add up to its highest card, so that every card has a partner.
    otherwise: Pairs add up to the lowest card plus the highest. A card whose partners are all gone stays in its hand.
origin: traditional
