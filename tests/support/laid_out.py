"""Two small games with numbered places, of other kinds than Memory."""

CLOCK = """
game: clock
title: Clock patience
deck: french
players: [1]
zones:
  clock: {seen_by: nobody, places: 13, shown_as: clock, title: the clock}
variables:
  hour: 13
rules:
  setup:
    do:
      - deal: {to: clock}
  play:
    do:
      - let: card = top(clock[hour])
      - move: card under clock[card.value]
      - turn_up: card
      - set: hour = place_of(card)
  game_over: not face_down(clock[hour])
  winners: nobody if face_down(clock) else everyone
"""

# Each player has six cards face down. A card from 1 to 6 goes to its own place, and frees the card that was there.
TRASH = """
game: trash
title: Trash
extends: [turns]
deck: dots
players: [2, 3]
zones:
  row: {per: player, seen_by: nobody, places: 6, title: the row}
  drawn: {seen_by: everyone, title: the card drawn}
  discard: {seen_by: everyone, shown_as: pile, title: the discard pile}
rules:
  setup:
    do:
      - deal: {count: 6, to: row}
  fits: top(drawn).value in places(row) and face_down(row[top(drawn).value])
  turn:
    do:
      - move: top(stock) to drawn
      - repeat:
          while: (fits or top(drawn).value == 10) and face_down(row)
          do:
            - choose:
                place: places(row)
                where: face_down(row[place]) and top(drawn).value in (place, 10)
            - swap: drawn with row[place]
            - turn_up: row[place]
      - move: drawn to discard
  game_over: not stock or any(not face_down(player.row) for player in players)
  cards_placed:
    score: count(face_up(row))
"""
