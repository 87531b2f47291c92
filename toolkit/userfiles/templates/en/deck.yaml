# Each rank is made in each suit.
format: 1
deck: my-deck
title: Even numbers
card_name: "the {suit} {rank}"
copies: 2
ranks:
  "2": {value: 2}
  "4": {value: 4}
  "6": {value: 6}
  "8": {value: 8}
  "10": {value: 10}
suits:
  B: {colour: blue, name: blue}
  Y: {colour: yellow, name: yellow}
  R: {colour: red, name: red}
words:
  blue: blue
  yellow: yellow
  red: red
rules:
  in_deck:
    text:
      if deck is one: Use one card.
      otherwise: Use {count(deck)} cards.
    given: [card]
    is: yes
  colours: card.colour for card in deck
