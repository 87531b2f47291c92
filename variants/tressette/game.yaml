format: 1
game: tressette
title: Tressette
text:
  en: Follow the colour, take tricks, and count what you have won.
  fr: On fournit la couleur, on fait des plis, et on compte ce qu’on a gagné.
  it: Si risponde al colore, si fanno prese e si conta quello che si è vinto.
extends: [following]
deck: dots
players: [2, 4]
age: 7
skills: [comparing, strategy]
settings:
  hand_size:
    default: 11
    from: 1
    to: 11
    age: 7
    skills: [counting]
    title: {en: Cards dealt to each player, fr: Cartes distribuées à chacun, it: Carte distribuite a ciascuno}
rules:
  cards_needed: hand_size * player_count
  team_count:
    text:
      en: "Four players play as two teams: seats 1 and 3 against seats 2 and 4."
      fr: "À quatre, on joue en deux équipes : les joueurs 1 et 3 contre les joueurs 2 et 4."
      it: "In quattro si gioca a coppie: i giocatori 1 e 3 contro i giocatori 2 e 4."
    is: 2
  setup:
    text:
      en: Deal {hand_size|one card|_ cards} to each player.
      fr: On distribue {hand_size|une carte|_ cartes} à chacun.
      it: Si {hand_size|distribuisce una carta|distribuiscono _ carte} a testa.
    do:
      - deal: {count: hand_size, to: hand}
  show_drawn_card:
    text:
      en: While the stock lasts, everyone draws a card after each trick, the taker first, and shows it.
      fr: Tant qu’il reste une pioche, chacun pioche une carte après chaque pli, en commençant par le gagnant, et la montre.
      it: Finché c’è il mazzo, dopo ogni presa ognuno pesca una carta, a partire da chi ha vinto, e la mostra.
    when: card_drawn
    do:
      - show: card to everyone
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
