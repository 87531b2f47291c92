format: 1
variant: hand-size
for: [whist]
title: {en: A single deal, fr: Une seule donne, it: Una sola smazzata}
text:
  en: Play a single deal, of {value|one card|_ cards} each. Each plays for themselves.
  fr: On joue une seule donne, avec {value|une carte|_ cartes} chacun. Chacun joue pour soi.
  it: Si gioca una sola smazzata, con {value|una carta|_ carte} a testa. Ognuno gioca per sé.
age: 8
skills: [chance, strategy]
value: {default: 5, from: 1, to: 11, title: {en: cards each, fr: cartes par joueur, it: carte a testa}}
replace:
  deal_size:
    text:
      en: Play a single deal, of {value|one card|_ cards} each. Each plays for themselves.
      fr: On joue une seule donne, avec {value|une carte|_ cartes} chacun. Chacun joue pour soi.
      it: Si gioca una sola smazzata, con {value|una carta|_ carte} a testa. Ognuno gioca per sé.
    is: value
  deal_count: 1
  cards_needed: value * player_count + (0 if value == 11 else 1)
