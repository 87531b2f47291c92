format: 1
game: tens-go-fish
title: {en: Tens go fish, fr: La pêche aux dix, it: Pesca il dieci}
text:
  en: Ask for the card that makes 10 with one of yours, and collect the most pairs.
  fr: On demande la carte qui fait 10 avec une des siennes, pour réunir le plus de paires.
  it: Si chiede la carta che fa 10 con una delle proprie, per raccogliere più coppie di tutti.
extends: [hands, turns, taking]
deck: dots
players: [3, 2, 4]
age: 5
skills: [addition, subtraction]
settings:
  hand_size:
    default: 5
    from: 1
    to: 10
    age: 5
    skills: [counting]
    title: {en: Cards dealt to each player, fr: Cartes distribuées à chacun, it: Carte distribuite a ciascuno}
rules:
  cards_needed: hand_size * player_count
  target: max_value
  partners:
    given: [card, cards]
    is: other for other in cards - card if card.value + other.value == target
  setup:
    text:
      en: Deal {hand_size|one card|_ cards} to each player. The rest are the stock.
      fr: On distribue {hand_size|une carte|_ cartes} à chacun. Le reste forme la pioche.
      it: Si {hand_size|distribuisce una carta|distribuiscono _ carte} a testa. Le altre formano il mazzo.
    do:
      - deal: {count: hand_size, to: hand}
      - announce: cards_dealt
      - lay_pairs: {who: players}
  lay_pairs:
    text:
      en: Two cards that make {target} are a pair. Whenever you hold a pair, lay it in front of you.
      fr: Deux cartes qui font {target} forment une paire. Dès qu’on a une paire en main, on la pose devant soi.
      it: Due carte che fanno {target} sono una coppia. Appena si ha una coppia in mano, la si mette davanti a sé.
    do:
      - for_each:
          card: hand
          where: card in hand and may_play(card) and partners(card, hand)
          do:
            - lay_pair: {card: card, partner: "first(partners(card, hand))"}
  lay_pair:
    given: [card, partner]
    do:
      - move: (card, partner) to taken
      - set: last_taker = player
      - announce: pair_made
      - announce: card_played(card)
      - announce: card_played(partner)
  turn:
    text:
      en: On your turn, show one of your cards, and ask a player of your choice for the number that makes {target} with it.
      fr: À son tour, on montre une de ses cartes et on demande au joueur de son choix le nombre qui fait {target} avec elle.
      it: Al proprio turno si mostra una carta e si chiede a un giocatore a scelta il numero che con quella fa {target}.
    do:
      - choose:
          card: hand
          where: may_play(card) and any(count(rival.hand) > 0 for rival in after(player))
          then:
            - choose:
                rival: after(player)
                where: rival.hand
                ask: {en: "Whom do you ask?", fr: "À qui demandes-tu ?", it: "A chi chiedi?"}
            - ask: {card: card, rival: rival}
          otherwise: [announce: cannot_play, when_blocked]
      - lay_pairs
  ask:
    given: [card, rival]
    text:
      en: If they have that number, they give you one such card and you lay the pair. If not, draw a card while the stock lasts. Either way, your turn ends.
      fr: S’il a ce nombre, il en donne une carte et on pose la paire. Sinon, on pioche une carte, s’il en reste. Dans les deux cas, le tour est fini.
      it: Se ha quel numero, ne dà una carta e si mette giù la coppia. Se no, si pesca una carta, finché ce ne sono. In ogni caso il turno finisce.
    do:
      - show: card to everyone
      - announce: asked(card, rival, target - card.value)
      - if: partners(card, rival.hand)
        then:
          - lay_pair: {card: card, partner: "first(partners(card, rival.hand))"}
        else:
          - rule_out: {other: rival.hand, where: card.value + other.value == target}
          - announce: missed
          - draw: 1
  when_blocked:
    text:
      en: If you have no card to show, or nobody to ask, draw a card instead.
      fr: Si on n’a pas de carte à montrer, ou personne à qui demander, on pioche une carte à la place.
      it: Chi non ha una carta da mostrare, o nessuno a cui chiedere, pesca invece una carta.
    do: [draw: 1]
  game_over:
    text:
      en: The game ends when all the pairs are made.
      fr: La partie s’arrête quand toutes les paires sont faites.
      it: La partita finisce quando tutte le coppie sono fatte.
    is: not stock and not any(may_play(card) for player in players for card in hand)
  points:
    text:
      en: "Each pair counts 1{plain_worth||, so a card is usually worth half a point}."
      fr: "Chaque paire compte 1{plain_worth||, donc une carte vaut d’habitude un demi-point}."
      it: "Ogni coppia vale 1{plain_worth||, quindi di solito una carta vale mezzo punto}."
    is: 1/2
  plain_worth: all(points(card) == 1/2 for card in deck)
  pairs:
    title: {en: Points for the pairs, fr: Points des paires, it: Punti delle coppie}
    score: sum(points(card) for card in taken)
  # A sensible child remembers the cards that were shown, and who said no.
  hope:
    given: [card, rival]
    is: sum(1 if other in could_be_in(stock) else 10 for other in partners(card, could_be_in(rival.hand)))
remove: [card_points]
strategies:
  casual:
    turn:
      card: max(hope(card, rival) for rival in after(player))
      rival: hope(card, rival)
events:
  card_played: {given: [card]}
  cards_dealt:
    story: {en: The cards are dealt., fr: Les cartes sont distribuées., it: Le carte sono distribuite.}
  cannot_play:
    story: {en: "{player} cannot ask.", fr: "{player} ne peut rien demander.", it: "{player} non può chiedere nulla."}
  asked:
    given: [card, rival, number]
    story:
      en: "{player} shows {card} and asks {rival} for the number {number}."
      fr: "{player} montre {card} et demande : « {rival}, as-tu un {number} ? »"
      it: "{player} mostra {card} e chiede: «{rival}, hai il numero {number}?»"
  missed:
    given: [rival]
    story: {en: "{rival} says “go fish!”", fr: "{rival} répond « pioche ! »", it: "{rival} risponde «pesca!»"}
  pair_made:
    given: [card, partner]
    story:
      en: "{player} makes {target} with {card} and {partner}."
      fr: "{player} fait {target} avec {card} et {partner}."
      it: "{player} fa {target}: {card} e {partner}."
measures:
  questions:
    title: {en: Questions asked, fr: Questions posées, it: Domande fatte}
    when: asked
  misses:
    title: {en: Times the answer was no, fr: Réponses « non », it: Risposte «no»}
    when: missed
rulings:
  - en: With a smaller deck, pairs add up to its highest card, so that every card has a partner.
    fr: Avec un jeu plus petit, les paires font le nombre de sa plus grande carte, pour que chaque carte ait son complément.
    it: Con un mazzo più piccolo, le coppie fanno il numero della carta più alta, così ogni carta ha la sua compagna.
credit:
  en: A traditional game. The wording and drawings are ours.
  fr: Jeu traditionnel. Les textes et les dessins sont les nôtres.
  it: Gioco tradizionale. Testi e disegni sono nostri.
