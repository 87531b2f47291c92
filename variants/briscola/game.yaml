format: 1
game: briscola
title: Briscola
text:
  en: Lay a card each, take tricks, and count what you have won.
  fr: Chacun pose une carte, on fait des plis, et on compte ce qu’on a gagné.
  it: Ognuno gioca una carta, si fanno prese e si conta quello che si è vinto.
extends: [tricks]
deck: dots
players: [2, 3, 4]
age: 6
skills: [counting, comparing, strategy]
settings:
  hand_size:
    default: 3
    from: 1
    to: 10
    age: 6
    skills: [strategy]
    title: {en: Cards dealt to each player, fr: Cartes distribuées à chacun, it: Carte distribuite a ciascuno}
zones:
  aside:
    seen_by: everyone
    title: {en: the cards set aside, fr: les cartes écartées, it: le carte messe da parte}
rules:
  cards_needed: hand_size * player_count
  spare_cards: count(deck) % player_count
  has_spare_cards: spare_cards > 0
  cards_in_play: count(deck) - spare_cards
  setup:
    text:
      en: "{has_spare_cards|So that they can be shared equally, take out the blue 0{spare_cards|| and the purple 0}, and play with {cards_in_play} cards. |}Deal {hand_size|one card|_ cards} to each player. The rest are the stock."
      fr: "{has_spare_cards|Pour que le partage tombe juste, on en retire le 0 bleu{spare_cards|| et le 0 violet}, et on joue avec {cards_in_play} cartes. |}On distribue {hand_size|une carte|_ cartes} à chacun. Le reste forme la pioche."
      it: "{has_spare_cards|Perché si dividano in parti uguali, bisogna togliere lo 0 blu{spare_cards|| e lo 0 viola}, e giocare con {cards_in_play} carte. |}Si {hand_size|distribuisce una carta|distribuiscono _ carte} a testa. Le altre formano il mazzo."
    do:
      - for_each:
          card: card for card in deck if card in (0B, 0P)
          where: count(aside) < spare_cards
          do: [set_aside: card]
      - deal: {count: hand_size, to: hand}
  set_aside:
    given: [card]
    do:
      - move: card to aside
      - announce: card_set_aside
  may_play:
    text:
      en: "You may lay any card: nobody has to follow the colour."
      fr: "On pose la carte qu’on veut : personne n’est obligé de suivre la couleur."
      it: "Si può giocare qualsiasi carta: nessuno è obbligato a rispondere al colore."
events:
  card_set_aside:
    given: [card]
    story: {en: "We set aside {card}.", fr: "On écarte {card}.", it: "Si mette da parte {card}."}
rulings:
  - en: Zeros are ordinary cards. After a trick the taker draws first, and leads.
    fr: Les zéros sont des cartes ordinaires. Après un pli, le gagnant pioche le premier et entame.
    it: Gli zeri sono carte normali. Dopo una presa, chi ha vinto pesca per primo e apre.
  - en: "{has_spare_cards|With three players the blue 0, then the purple 0, are set aside until the cards can be shared equally.|}"
    fr: "{has_spare_cards|À trois, on écarte le 0 bleu, puis le 0 violet, jusqu’à ce que les cartes se partagent également.|}"
    it: "{has_spare_cards|In tre si mettono da parte lo 0 blu e poi lo 0 viola, finché le carte non si dividono in parti uguali.|}"
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
