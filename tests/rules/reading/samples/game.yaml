format: 1
game: last-one
title: {en: Last one, fr: Le dernier, it: L'ultima}
text:
  en: "Be first: lay all your cards."
  fr: Débarrasse-toi de tes cartes, l'une après l'autre.
deck: small-dots
players: [4, 3, 5]
age: 6
skills: [matching, place-value]
rulings:
  - The first card has no effect.
  - en: A player who cannot draw passes.
    fr: Qui ne peut pas piocher passe.
settings:
  hand_size: {default: 7, from: 1, to: 10, text: {en: Cards dealt to each player}}
  bonus:
    default: 0.5
zones:
  hand: {per: player, seen_by: owner}
  discard:
    seen_by: everyone
    shown_as: pile
tables:
  worth:
    K: 1/3
    7: 2
events:
  card_played:
    given: [card, count = 1]
    story: "{player} lays {card}."
rules:
  may_play:
    text: >
      Lay a card of the same colour,
      or take {hand_size|one card|# cards}.
    given: [card]
    is: card.colour == top(discard).colour or card.value == top(discard).value
  turn:
    quiet: no
    do:
      - choose:
          card: player.hand
          where: may_play(card)
          then:
            - move: card to discard
            - announce: card_played
          otherwise:
            - draw: 1
      - if: count(player.hand) == 0
        then:
          - stop: game
        else:
          - next_turn
