format: 1
game: beggar-my-neighbour
title: {en: Beggar my neighbour, fr: Bataille corse sans taper, it: Straccia camicia all’inglese}
text:
  en: Make your neighbour pay for your court cards and aces. Nobody chooses anything, and a few deals never end.
  fr: On fait payer son voisin avec ses figures et ses as. Personne ne choisit rien, et quelques donnes ne finissent jamais.
  it: Si fa pagare il vicino con le figure e gli assi. Nessuno sceglie nulla, e alcune partite non finiscono mai.
extends: [un-deux-trois]
with: [penalty-cards, no-snap]
excludes: [make-ten]
deck: french
age: 6
skills: [counting, chance]
tables:
  cards_demanded: {11: 1, 12: 2, 13: 3, 1: 4, other: 0}
replace:
  # Slapping is no part of this game, so its sheet says nothing of it.
  may_slap: {text: {en: "{may_slap||}", fr: "{may_slap||}", it: "{may_slap||}"}}
  penalty:
    text:
      en: "Court cards and aces are penalty cards: a jack costs one card, a queen two, a king three and an ace four."
      fr: "Les figures et les as font payer : une carte pour un valet, deux pour une dame, trois pour un roi et quatre pour un as."
      it: "Le figure e gli assi fanno pagare: una carta per un fante, due per una donna, tre per un re e quattro per un asso."
    is: cards_demanded[card.value]
credit:
  en: Beggar my neighbour itself is a traditional game. Only “Un, deux, trois”, on which we built it, comes from OILER.
  fr: Ce jeu-ci est traditionnel. Seul « Un, deux, trois », sur lequel nous l’avons construit, vient d’OILER.
  it: Questo gioco è tradizionale. Solo «Uno, due, tre», su cui lo abbiamo costruito, viene da OILER.
