format: 1
deck: french
title: {en: Ordinary cards, fr: Cartes classiques, it: Carte francesi}
text:
  en: 52 cards, from the ace to the king, in spades, hearts, clubs and diamonds.
  fr: 52 cartes, de l’as au roi, à pique, cœur, trèfle et carreau.
  it: 52 carte, dall’asso al re, di picche, cuori, fiori e quadri.
card_name: {en: "the {rank} of {suit}", fr: "{rank} de {suit}", it: "{rank} di {suit}"}
ranks:
  A: {value: 1, court: no, name: {en: ace, fr: l’as, it: l’asso}}
  "2": {value: 2, court: no, name: {en: "2", fr: le 2, it: il 2}}
  "3": {value: 3, court: no, name: {en: "3", fr: le 3, it: il 3}}
  "4": {value: 4, court: no, name: {en: "4", fr: le 4, it: il 4}}
  "5": {value: 5, court: no, name: {en: "5", fr: le 5, it: il 5}}
  "6": {value: 6, court: no, name: {en: "6", fr: le 6, it: il 6}}
  "7": {value: 7, court: no, name: {en: "7", fr: le 7, it: il 7}}
  "8": {value: 8, court: no, name: {en: "8", fr: le 8, it: l’8}}
  "9": {value: 9, court: no, name: {en: "9", fr: le 9, it: il 9}}
  "10": {value: 10, court: no, name: {en: "10", fr: le 10, it: il 10}}
  J: {value: 11, court: yes, name: {en: jack, fr: le valet, it: il fante}}
  Q: {value: 12, court: yes, name: {en: queen, fr: la dame, it: la donna}}
  K: {value: 13, court: yes, name: {en: king, fr: le roi, it: il re}}
suits:
  S: {suit: spades, colour: black, name: {en: spades, fr: pique, it: picche}}
  H: {suit: hearts, colour: red, name: {en: hearts, fr: cœur, it: cuori}}
  C: {suit: clubs, colour: black, name: {en: clubs, fr: trèfle, it: fiori}}
  D: {suit: diamonds, colour: red, name: {en: diamonds, fr: carreau, it: quadri}}
words:
  spades: {en: spades, fr: pique, it: picche}
  hearts: {en: hearts, fr: cœur, it: cuori}
  clubs: {en: clubs, fr: trèfle, it: fiori}
  diamonds: {en: diamonds, fr: carreau, it: quadri}
  black: {en: black, fr: noir, it: nero}
  red: {en: red, fr: rouge, it: rosso}
rules:
  in_deck:
    given: [card]
    is: yes
    text:
      en: "Use ordinary cards, without jokers: {deck|one card|_ cards}."
      fr: "On prend un jeu classique, sans les jokers : {deck|une carte|_ cartes}."
      it: "Si usano le carte francesi, senza jolly: {deck|una carta|_ carte}."
  colours: card.colour for card in deck
  suits: card.suit for card in deck
