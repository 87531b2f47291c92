format: 1
deck: french
title: Ordinary cards
text: 52 cards, from the ace to the king, in spades, hearts, clubs and diamonds.
age: 5
skills: [comparing]
card_name: the {rank} of {suit}
ranks:
  A: {value: 1, court: no, name: ace}
  "2": {value: 2, court: no, name: "2"}
  "3": {value: 3, court: no, name: "3"}
  "4": {value: 4, court: no, name: "4"}
  "5": {value: 5, court: no, name: "5"}
  "6": {value: 6, court: no, name: "6"}
  "7": {value: 7, court: no, name: "7"}
  "8": {value: 8, court: no, name: "8"}
  "9": {value: 9, court: no, name: "9"}
  "10": {value: 10, court: no, name: "10"}
  J: {value: 11, court: yes, name: jack}
  Q: {value: 12, court: yes, name: queen}
  K: {value: 13, court: yes, name: king}
suits:
  S: {suit: spades, colour: black, name: spades}
  H: {suit: hearts, colour: red, name: hearts}
  C: {suit: clubs, colour: black, name: clubs}
  D: {suit: diamonds, colour: red, name: diamonds}
words:
  spades: spades
  hearts: hearts
  clubs: clubs
  diamonds: diamonds
  black: black
  red: red
rules:
  in_deck:
    given: [card]
    is: yes
    text:
      if deck is one: "Use ordinary cards, without jokers: one card."
      otherwise: "Use ordinary cards, without jokers: {count(deck)} cards."
  colours: card.colour for card in deck
  suits: card.suit for card in deck
