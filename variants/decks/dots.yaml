format: 1
deck: dots
title: {en: Dot cards, fr: Cartes à points, it: Carte a puntini}
text:
  en: 44 cards that show the quantities 0 to 10, in four colours.
  fr: 44 cartes qui montrent les quantités de 0 à 10, en quatre couleurs.
  it: 44 carte che mostrano le quantità da 0 a 10, in quattro colori.
card_name: {en: "the {suit} {rank}", fr: "le {rank} {suit}", it: "{rank} {suit}"}
ranks:
  "0": {value: 0, name: {en: "0", it: lo 0}}
  "1": {value: 1, name: {en: "1", it: l’1}}
  "2": {value: 2, name: {en: "2", it: il 2}}
  "3": {value: 3, name: {en: "3", it: il 3}}
  "4": {value: 4, name: {en: "4", it: il 4}}
  "5": {value: 5, name: {en: "5", it: il 5}}
  "6": {value: 6, name: {en: "6", it: il 6}}
  "7": {value: 7, name: {en: "7", it: il 7}}
  "8": {value: 8, name: {en: "8", it: l’8}}
  "9": {value: 9, name: {en: "9", it: il 9}}
  "10": {value: 10, name: {en: "10", it: il 10}}
suits:
  B: {colour: blue, name: {en: blue, fr: bleu, it: blu}}
  Y: {colour: yellow, name: {en: yellow, fr: jaune, it: giallo}}
  P: {colour: purple, name: {en: purple, fr: violet, it: viola}}
  R: {colour: red, name: {en: red, fr: rouge, it: rosso}}
words:
  blue: {en: blue, fr: bleu, it: blu}
  yellow: {en: yellow, fr: jaune, it: giallo}
  purple: {en: purple, fr: violet, it: viola}
  red: {en: red, fr: rouge, it: rosso}
settings:
  max_value:
    default: 10
    from: 0
    to: 10
    age: 3
    skills: [counting]
    title: {en: Highest card, fr: Plus grande carte, it: Carta più alta}
    text:
      en: Keep only the cards up to this number.
      fr: On ne garde que les cartes jusqu’à ce nombre.
      it: Si tengono solo le carte fino a questo numero.
rules:
  in_deck:
    given: [card]
    is: card.value <= max_value
    text:
      en: "Use the cards from 0 to {max_value} in the four colours: {deck|one card|_ cards}."
      fr: "On prend les cartes de 0 à {max_value} dans les quatre couleurs : {deck|une carte|_ cartes}."
      it: "Si usano le carte da 0 a {max_value} nei quattro colori: {deck|una carta|_ carte}."
  colours: card.colour for card in deck
