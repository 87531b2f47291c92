# Games in which players hold cards, draw them and lay them.
format: 1
family: hands
zones:
  hand:
    per: player
    seen_by: owner
    title: the hand
rules:
  may_play:
    title: Which cards may be laid
    given: [card]
    is: yes
  draw:
    given: [count = 1]
    do:
      - repeat:
          times: count
          do:
            - if: not stock
              announce: stock_empty
            - if: not stock
              stop: draw
            - let: card = top(stock)
            - move: card to hand
            - announce: card_drawn
events:
  stock_empty: {}
  card_drawn:
    given: [card]
    story: "{player} draws {card}."
  card_played:
    given: [card]
    story: "{player} lays {card}."
  turn_missed:
    story: "{player} misses the turn."
