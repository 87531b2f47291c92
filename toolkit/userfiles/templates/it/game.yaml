# Un gioco intero. Una riga che inizia con # è solo una nota.
format: 1
game: mio-gioco
title: Sempre più su
text: Gioca una carta più alta della precedente per fare un punto.
extends: [hands, turns]  # ognuno ha una mano e gioca a turno
deck: dots
players: [2, 3, 4]
settings:
  hand_size:
    title: Carte distribuite a ciascuno
    default: 5
    from: 1
    to: 10
zones:
  discard:
    title: gli scarti
    seen_by: everyone
    shown_as: pile
rules:
  cards_needed: hand_size * player_count + 1
  setup:
    do:
      - deal: {count: hand_size, to: hand}
      - move: top(stock) to discard
  turn:
    text: A turno si gioca una carta. Se è più alta di quella in cima, si fa un punto.
    do:
      - choose:
          card: hand
          where: may_play(card)
      - let: before = top(discard)
      - move: card to discard
      - announce: card_played
      - if: card.value > before.value
        then: [higher]
  higher:
    title: Carte più alte
    do:
      - gain: 1
  game_over:
    text: La partita finisce quando le mani sono vuote.
    is: all(not hand for player in players)
  winners:
    text: Vince chi ha più punti.
