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
  in_teams: player_count > team_count
  has_stock: count(deck) > cards_needed
  team_count: 2
  setup:
    text:
      en: "{in_teams|Seats 1 and 3 play against seats 2 and 4, and partners put their tricks together. |}Deal {hand_size|one card|_ cards} to each player.{has_stock| The rest are the stock.|}"
      fr: "{in_teams|Les joueurs 1 et 3 jouent contre les joueurs 2 et 4, et les partenaires mettent leurs plis en commun. |}On distribue {hand_size|une carte|_ cartes} à chacun.{has_stock| Le reste forme la pioche.|}"
      it: "{in_teams|I giocatori 1 e 3 giocano contro i giocatori 2 e 4, e i compagni mettono insieme le loro prese. |}Si {hand_size|distribuisce una carta|distribuiscono _ carte} a testa.{has_stock| Le altre formano il mazzo.|}"
    do:
      - deal: {count: hand_size, to: hand}
  refill:
    text:
      en: "{has_stock|While the stock lasts, everyone draws a card after each trick, the taker first, and shows it.|All the cards are dealt, so nobody draws.}"
      fr: "{has_stock|Tant qu’il reste une pioche, chacun pioche une carte après chaque pli, en commençant par le gagnant, et la montre.|Toutes les cartes sont distribuées : personne ne pioche.}"
      it: "{has_stock|Finché c’è il mazzo, dopo ogni presa ognuno pesca una carta, a partire da chi ha vinto, e la mostra.|Tutte le carte sono distribuite: nessuno pesca.}"
  show_drawn_card:
    when: card_drawn
    do: [show_card: card]
  show_card:
    given: [card]
    do:
      - show: card to everyone
      - announce: card_shown

  # A sensible child leads a card that nothing left in its colour can beat, or else one that costs little.
  cards_unseen: deck - hand - taken - next(player).taken
  is_master:
    given: [card]
    is: colour_of(card) and not any(height(other) > height(card) for other in in_colour(cards_unseen, colour_of(card)))
  wish_to_lead: 200 + prize(card) if is_master(card) else wish_to_lead(card)
events:
  card_shown:
    given: [card]
    story: {en: "{player} shows {card}.", fr: "{player} montre {card}.", it: "{player} mostra {card}."}
measures:
  other_colours:
    title: {en: Cards that did not follow the colour, fr: Cartes hors de la couleur demandée, it: Carte fuori dal colore di uscita}
    when: card_played
    if: colour_of(card) != led
rulings:
  - en: "{in_teams|{has_stock|Four players who are dealt smaller hands draw and show cards as two players do.|}|}"
    fr: "{in_teams|{has_stock|À quatre, avec des mains plus petites, on pioche et on montre les cartes comme à deux.|}|}"
    it: "{in_teams|{has_stock|In quattro, con meno carte in mano, si pesca e si mostrano le carte come in due.|}|}"
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
