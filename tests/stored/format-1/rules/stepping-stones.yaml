format: 1
game: stepping-stones
title: Stepping stones
extends: [handfuls]
deck: pebbles
players: [2]
age: 6
skills: [comparing]
zones:
  table: {seen_by: everyone, title: the table}
rules:
  turn:
    text: Lay a card. If it is higher than the one on top, take the table.
    do:
      - choose:
          card: hand
          where: may_play(card)
          then:
            - let: climbs = count(table) > 0 and card.value > top(table).value
            - move: card to table
            - announce: card_played
            - if: climbs
              then:
                - move: table to taken
                - announce: climbed
  points:
    text: A card is worth half of its number.
    is: card.value / 2
events:
  climbed: {story: "{player} takes the table."}
measures:
  climbs: {title: Climbs, when: climbed}
