format: 1
variant: reverse
for: [dernier]
title: {en: Reverse, fr: Changement de sens, it: Cambio giro}
text:
  en: Laying the number {value} turns the direction of play round.
  fr: Poser un {value} change le sens du jeu.
  it: Giocare il numero {value} inverte il senso del gioco.
age: 5
skills: [logic]
value: {default: 10, from: 0, to: 10, title: {en: card, fr: carte, it: carta}}
add:
  reverse:
    when: card_played
    if: card.value == value
    do:
      - set: direction = -direction
      - say: {en: Play now goes the other way round., fr: Le jeu change de sens., it: Il gioco cambia senso.}
