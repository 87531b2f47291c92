# Groundwork for holding a few cards in a game where each player in turn lays the top card of a face-down pile.
# The cards not chosen wait on top of the pile, so the game's own rules still find every card there.
format: 1
variant: picking
uses: [pile, turn]
hidden: yes
settings:
  cards_in_hand:
    default: 3
    from: 2
    to: 10
    title: {en: Cards held in the hand, fr: Cartes tenues en main, it: Carte tenute in mano}
zones:
  hand:
    per: player
    seen_by: owner
    title: {en: the hand, fr: la main, it: la mano}
add:
  choose_card:
    text:
      en: Before you lay, look at the top {cards_in_hand} cards of your pile, and put the one that you choose on top.
      fr: Avant de poser, regarde les {cards_in_hand} premières cartes de ton paquet, et mets dessus celle que tu choisis.
      it: Prima di giocare, guarda le prime {cards_in_hand} carte del tuo mazzetto e metti in cima quella che scegli.
    quiet: yes
    do:
      - move: top(pile, cards_in_hand) to hand
      - announce: cards_held_up(hand)
      - choose:
          card: hand
          ask: {en: "Which card do you lay?", fr: "Quelle carte poses-tu ?", it: "Quale carta giochi?"}
      - move: hand to pile
      - move: card to pile
replace:
  turn:
    do:
      - if: pile
        then: [choose_card]
      - turn
events:
  cards_held_up:
    given: [cards]
    story: {en: "{player} holds {cards}.", fr: "{player} a en main {cards}.", it: "{player} ha in mano {cards}."}
