format: 1
deck: dots
title: {en: Dot cards, fr: Cartes à points, it: Carte a puntini}
text:
  en: 44 cards that show the quantities 0 to 10, in four colours. They follow the idea of OILER’s Oiler Cards; the drawings are ours.
  fr: 44 cartes qui montrent les quantités de 0 à 10, en quatre couleurs. Elles reprennent l’idée des Oiler Cards d’OILER ; les dessins sont les nôtres.
  it: 44 carte che mostrano le quantità da 0 a 10, in quattro colori. Riprendono l’idea delle Oiler Cards di OILER; i disegni sono nostri.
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
stand_in:
  deck: french
  text:
    en: With ordinary cards, take out the jacks, kings and jokers. The queen counts 0 and the ace 1. Spades stand for blue, diamonds for yellow, clubs for purple and hearts for red.
    fr: Avec un jeu classique, on retire les valets, les rois et les jokers. La dame vaut 0 et l’as 1. Les quatre couleurs sont pique (pour bleu), carreau (pour jaune), trèfle (pour violet) et cœur (pour rouge).
    it: Con le carte francesi si tolgono i fanti, i re e i jolly. La donna vale 0 e l’asso 1. Picche sta per blu, quadri per giallo, fiori per viola e cuori per rosso.
  ranks: {"0": Q, "1": A}
  suits: {B: S, Y: D, P: C, R: H}
  wording:
    - {for: {en: dot cards, fr: cartes à points, it: carte a puntini}, say: {en: ordinary cards, fr: cartes classiques, it: carte francesi}}
    - {for: {en: colour, fr: couleur, it: colore}, say: {en: suit, fr: couleur, it: seme}}
    - {for: {en: colours, fr: couleurs, it: colori}, say: {en: suits, fr: couleurs, it: semi}}
    - {for: {en: blue, fr: bleu, it: blu}, say: {en: spades, fr: pique, it: picche}}
    - {for: {en: blue card, fr: carte bleue, it: carta blu}, say: {en: spade, fr: carte à pique, it: carta di picche}}
    - {for: {en: blue cards, fr: cartes bleues, it: carte blu}, say: {en: spades, fr: cartes à pique, it: carte di picche}}
    - {for: {en: yellow, fr: jaune, it: giallo}, say: {en: diamonds, fr: carreau, it: quadri}}
    - {for: {en: yellow card, fr: carte jaune, it: carta gialla}, say: {en: diamond, fr: carte à carreau, it: carta di quadri}}
    - {for: {en: yellow cards, fr: cartes jaunes, it: carte gialle}, say: {en: diamonds, fr: cartes à carreau, it: carte di quadri}}
    - {for: {en: purple, fr: violet, it: viola}, say: {en: clubs, fr: trèfle, it: fiori}}
    - {for: {en: purple card, fr: carte violette, it: carta viola}, say: {en: club, fr: carte à trèfle, it: carta di fiori}}
    - {for: {en: purple cards, fr: cartes violettes, it: carte viola}, say: {en: clubs, fr: cartes à trèfle, it: carte di fiori}}
    - {for: {en: red, fr: rouge, it: rosso}, say: {en: hearts, fr: cœur, it: cuori}}
    - {for: {en: red card, fr: carte rouge, it: carta rossa}, say: {en: heart, fr: carte à cœur, it: carta di cuori}}
    - {for: {en: red cards, fr: cartes rouges, it: carte rosse}, say: {en: hearts, fr: cartes à cœur, it: carte di cuori}}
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
      fr: "On prend les cartes de 0 à {max_value} dans les quatre couleurs : {deck|une carte|_ cartes}."
      it: "Si usano le carte da 0 a {max_value} nei quattro colori: {deck|una carta|_ carte}."
  colours: card.colour for card in deck
