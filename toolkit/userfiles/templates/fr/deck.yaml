# Chaque rang existe dans chaque couleur.
format: 1
deck: mon-paquet
title: Les nombres pairs
card_name: "le {rank} {suit}"
copies: 2
ranks:
  "2": {value: 2}
  "4": {value: 4}
  "6": {value: 6}
  "8": {value: 8}
  "10": {value: 10}
suits:
  B: {colour: blue, name: bleu}
  Y: {colour: yellow, name: jaune}
  R: {colour: red, name: rouge}
words:
  blue: bleu
  yellow: jaune
  red: rouge
rules:
  in_deck:
    text:
      if deck is one: On joue avec une carte.
      otherwise: On joue avec {count(deck)} cartes.
    given: [card]
    is: yes
  colours: card.colour for card in deck
