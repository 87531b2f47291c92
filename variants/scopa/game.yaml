format: 1
game: scopa
title: Scopa
text:
  en: Play a card to take one of the same number from the table.
  fr: On joue une carte pour en prendre une du même nombre sur la table.
  it: Si gioca una carta per prenderne dal tavolo una dello stesso numero.
extends: [hands, turns, taking]
deck: dots
players: [2, 3, 4]
age: 5
skills: [counting, matching]
length: {en: card|cards, fr: carte|cartes, it: carta|carte}
settings:
  hand_size:
    default: 3
    from: 1
    to: 10
    age: 5
    skills: [counting]
    title: {en: Cards dealt to each player, fr: Cartes distribuées à chacun, it: Carte distribuite a ciascuno}
zones:
  table:
    seen_by: everyone
    title: {en: the table, fr: la table, it: il tavolo}
  played:
    seen_by: everyone
    title: {en: the card played, fr: la carte jouée, it: la carta giocata}
variables:
  times_swept: {start: 0, per: team}
rules:
  cards_needed: hand_size * player_count + 4
  setup:
    text:
      en: Deal {hand_size|one card|_ cards} to each player, then four face up on the table. The rest are the stock.
      fr: On distribue {hand_size|une carte|_ cartes} à chacun, puis on en pose quatre sur la table, face visible. Le reste forme la pioche.
      it: Si {hand_size|distribuisce una carta|distribuiscono _ carte} a testa, poi se ne mettono quattro scoperte sul tavolo. Le altre formano il mazzo.
    do:
      - deal: {count: hand_size, to: hand}
      - deal: {count: 4, to: table}
      - announce: table_laid(table)
  turn:
    text:
      en: Take turns to play one card from your hand.
      fr: Chacun à son tour joue une carte de sa main.
      it: A turno, ognuno gioca una carta della sua mano.
    do:
      - repeat: {while: not hand, do: [turn_to: next(player)]}
      - choose:
          card: hand
          where: may_play(card)
          then: [lay: card]
          otherwise: [choose: {card: hand}, lay: card]
      - if: stock and all(not hand for player in players)
        refill: {who: next(player)}
  within_reach:
    given: [card]
    phrase:
      en: one table card of the same number
      fr: une carte de la table qui a le même nombre
      it: dal tavolo una carta dello stesso numero
    is: groups(table, size=1)
  may_take:
    given: [card, cards]
    text:
      en: A card takes {within_reach}. If there is more than one way, you choose.
      fr: Une carte prend {within_reach}. S’il y a plusieurs prises possibles, on choisit.
      it: Una carta prende {within_reach}. Se ci sono più prese possibili, si sceglie.
    is: sum(other.value for other in cards) == card.value
  lay:
    given: [card]
    text:
      en: If your card can take, it must, and you keep it with what it takes. Otherwise it stays on the table.
      fr: Si la carte peut prendre, elle doit le faire, et on la garde avec sa prise. Sinon, elle reste sur la table.
      it: Se la carta può prendere deve farlo, e la si tiene insieme a ciò che prende. Altrimenti resta sul tavolo.
    do:
      - move: card to played
      - choose:
          cards: within_reach(card)
          where: may_take(card, cards)
          ask: {en: "What do you take?", fr: "Que prends-tu ?", it: "Che cosa prendi?"}
          then:
            - move: cards + card to taken
            - set: last_taker = player
            - announce: cards_taken
          otherwise: [move: card to table, announce: card_left]
      - announce: card_played
  refill:
    text:
      en: When all hands are empty, deal {hand_size|one more card|_ more cards} each, as far as the cards go.
      fr: Quand toutes les mains sont vides, on redonne {hand_size|une carte|_ cartes} à chacun, tant qu’il en reste.
      it: Quando tutte le mani sono vuote, si {hand_size|dà un’altra carta|danno altre _ carte} a testa, finché ce ne sono.
    do:
      - deal: {count: hand_size, to: hand}
  notice_sweep:
    when: cards_taken
    if: not table and not game_over
    do: [add: 1 to times_swept, announce: table_swept]
  game_over:
    text:
      en: The game ends when every card has been played.
      fr: La partie s’arrête quand toutes les cartes ont été jouées.
      it: La partita finisce quando tutte le carte sono state giocate.
    is: not stock and all(not hand for player in players)
  clear_table:
    text:
      en: At the end, whoever took last takes what is left on the table.
      fr: À la fin, le dernier à avoir pris ramasse ce qui reste sur la table.
      it: Alla fine, chi ha preso per ultimo prende ciò che resta sul tavolo.
    when: game_ended
    if: last_taker and table
    do:
      - let: player = last_taker
      - announce: table_collected(table)
      - move: table to taken
  # What a sensible child weighs up.
  appeal:
    given: [card]
    is: points(card)
  haul:
    given: [cards]
    is: sum(appeal(card) for card in cards)
  risk:
    given: [card]
    is: count(other for other in deck - hand if other.value == card.value and not any(other in taken for player in players))
strategies:
  casual:
    turn:
      card: >-
        max((haul(cards) + appeal(card) for cards in within_reach(card) if may_take(card, cards)),
        otherwise=-appeal(card) * risk(card) / 4)
    lay:
      cards: haul(cards)
events:
  table_laid:
    given: [cards]
    story:
      en: "The cards are dealt. On the table: {cards}."
      fr: "Les cartes sont distribuées. Sur la table : {cards}."
      it: "Le carte sono distribuite. Sul tavolo: {cards}."
  card_played: {given: [card]}
  card_left:
    given: [card]
    story: {en: "{player} lays {card} on the table.", fr: "{player} pose {card} sur la table.", it: "{player} mette {card} sul tavolo."}
  cards_taken:
    given: [card, cards]
    story:
      en: "{player} lays {card} and takes {cards}."
      fr: "{player} joue {card} et prend {cards}."
      it: "{player} gioca {card} e prende {cards}."
  table_swept:
    story: {en: "{player} has cleared the table: scopa!", fr: "{player} a vidé la table : scopa !", it: "{player} ha svuotato il tavolo: scopa!"}
  table_collected:
    given: [cards]
    story:
      en: "{player} took last, and so collects {cards}."
      fr: "{player} a fait la dernière prise, et ramasse donc {cards}."
      it: "{player} ha fatto l’ultima presa, e quindi raccoglie {cards}."
measures:
  takes:
    title: {en: Takes, fr: Prises, it: Prese}
    when: cards_taken
  sweeps:
    title: {en: Sweeps, fr: Tables vidées, it: Scope}
    when: table_swept
  biggest_take:
    title: {en: Most table cards taken at once, fr: Plus grosse prise, it: Presa più grande}
    when: cards_taken
    highest: count(cards)
rulings:
  - en: A card that can take must, but a player may choose a card that cannot. They choose the card first, then what it takes.
    fr: Une carte qui peut prendre doit le faire, mais on a le droit d’en jouer une qui ne prend rien. On choisit d’abord la carte, puis ce qu’elle prend.
    it: Una carta che può prendere deve farlo, ma si può giocarne una che non prende nulla. Prima si sceglie la carta, poi che cosa prende.
  - en: A player whom a house rule allows no card plays any card.
    fr: Si une règle maison interdit toutes ses cartes à un joueur, il joue celle qu’il veut.
    it: Se una regola della classe vieta a un giocatore tutte le sue carte, ne gioca una qualsiasi.
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
