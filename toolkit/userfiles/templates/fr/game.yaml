# Un jeu entier. Une ligne qui commence par # est une simple note.
format: 1
game: mon-jeu
title: Toujours plus haut
text: Pose une carte plus grande que la précédente pour marquer un point.
extends: [hands, turns]  # chacun a une main et joue à son tour
deck: dots
players: [2, 3, 4]
settings:
  hand_size:
    title: Cartes distribuées à chacun
    default: 5
    from: 1
    to: 10
zones:
  discard:
    title: la défausse
    seen_by: everyone
    shown_as: pile
rules:
  cards_needed: hand_size * player_count + 1
  setup:
    do:
      - deal: {count: hand_size, to: hand}
      - move: top(stock) to discard
  turn:
    text: Chacun son tour pose une carte. Si elle est plus grande que celle du dessus, il marque un point.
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
    title: Cartes plus grandes
    do:
      - gain: 1
  game_over:
    text: La partie s’arrête quand les mains sont vides.
    is: all(not hand for player in players)
  winners:
    text: Celui qui a le plus de points gagne.
