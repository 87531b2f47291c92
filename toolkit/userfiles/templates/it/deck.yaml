# Ogni valore esiste in ogni seme.
format: 1
deck: mio-mazzo
title: I numeri pari
card_name: "{rank} {suit}"
copies: 2
ranks:
  "2": {value: 2}
  "4": {value: 4}
  "6": {value: 6}
  "8": {value: 8}
  "10": {value: 10}
suits:
  B: {colour: blue, name: blu}
  Y: {colour: yellow, name: giallo}
  R: {colour: red, name: rosso}
words:
  blue: blu
  yellow: giallo
  red: rosso
rules:
  in_deck:
    text:
      if deck is one: Si gioca con una carta.
      otherwise: Si gioca con {count(deck)} carte.
    given: [card]
    is: yes
  colours: card.colour for card in deck
