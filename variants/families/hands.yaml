# Games in which players hold cards, draw them and lay them.
format: 1
family: hands
zones:
  hand:
    per: player
    seen_by: owner
    title: {en: the hand, fr: la main, it: la mano}
rules:
  may_play:
    title: {en: Which cards may be laid, fr: Les cartes qu’on peut poser, it: Le carte che si possono giocare}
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
    story: {en: "{player} draws {card}.", fr: "{player} pioche {card}.", it: "{player} pesca {card}."}
  card_played:
    given: [card]
    story: {en: "{player} lays {card}.", fr: "{player} pose {card}.", it: "{player} gioca {card}."}
  turn_missed:
    story: {en: "{player} misses the turn.", fr: "{player} passe son tour.", it: "{player} salta il turno."}
