format: 1
variant: 7-i-swap-hands-with-a-player-of-my
for: [dernier]
title:
  en: "7: I swap hands with a player of my choice"
  fr: "7 : j’échange ma main avec un joueur de mon choix"
  it: "7: scambio le mie carte con un giocatore a mia scelta"
text:
  en: "When I lay a card, if it is a 7, I swap hands with a player of my choice."
  fr: "Quand je pose une carte, si c’est un 7, j’échange ma main avec un joueur de mon choix."
  it: "Quando gioco una carta, se è un 7, scambio le mie carte con un giocatore a mia scelta."
add:
  power:
    when: card_played
    if: card.value == 7
    do:
      - choose:
          other: after(player)
          ask:
            en: "Whom do you choose?"
            fr: "Qui choisis-tu ?"
            it: "Chi scegli?"
      - swap: hand with other.hand
strategies:
  casual:
    power:
      other: "-count(other.hand)"
built_from:
  game: dernier
  tiles:
    - card-played
    - is-number 7
    - swap-hands chosen
  check: ad519cbc
