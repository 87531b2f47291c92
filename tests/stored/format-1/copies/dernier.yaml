format: 1
game: dernier
title: "Dernier (copie)"
text:
  en: Match the colour or the number, and be the first with no cards.
  fr: On suit la couleur ou le nombre, pour être le premier à vider sa main.
  it: Si segue il colore o il numero, per restare per primi senza carte.
extends: [hands, turns]
deck: dots
players: [4, 3, 5]
age: 4
skills: [counting, matching]
settings:
  hand_size:
    default: 7
    from: 1
    to: 10
    age: 4
    skills: [counting]
    title: {en: Cards dealt to each player, fr: Cartes distribuées à chacun, it: Carte distribuite a ciascuno}
zones:
  discard:
    seen_by: everyone
    shown_as: pile
    title: {en: the discards, fr: la défausse, it: gli scarti}
variables:
  idle_turns: 0
rules:
  cards_needed: hand_size * player_count + 1
  setup:
    text:
      en: Deal {hand_size|one card|_ cards} to each player, and turn one card up. The rest are the stock.
      fr: On distribue {hand_size|une carte|_ cartes} à chacun et on retourne une carte. Le reste forme la pioche.
      it: Si {hand_size|distribuisce una carta|distribuiscono _ carte} a testa e se ne scopre una. Le altre formano il mazzo.
    do:
      - deal: {count: hand_size, to: hand}
      - move: top(stock) to discard
      - announce: turned_up(top(discard))
  turn:
    text:
      en: Take turns to lay one card on the discards.
      fr: Chacun à son tour pose une carte sur la défausse.
      it: A turno, ognuno mette una carta sugli scarti.
    do:
      - choose:
          card: hand
          where: may_play(card)
          then: [lay: card]
          otherwise:
            - announce: cannot_play
            - when_blocked
  lay:
    given: [card]
    do:
      - move: card to discard
      - set: idle_turns = 0
      - announce: card_played
  may_play:
    text:
      en: The card must have {matches}. A zero goes on anything.
      fr: La carte doit avoir {matches}. Un zéro se pose sur tout.
      it: La carta deve avere {matches}. Uno zero va su qualsiasi carta.
    is: matches(card) or card.value == 0 or top(discard).value == 0
  matches:
    given: [card]
    phrase:
      en: the same colour or the same number as the top card
      fr: la même couleur ou le même nombre que la carte du dessus
      it: lo stesso colore o lo stesso numero della carta in cima
    is: card.colour == top(discard).colour or card.value == top(discard).value
  when_blocked:
    text:
      en: A player who cannot lay draws one card, and their turn ends.
      fr: Celui qui ne peut pas poser pioche une carte, et son tour est fini.
      it: Chi non può giocare pesca una carta, e il suo turno finisce.
    do:
      - draw: 1
  zero_power:
    text:
      en: Whoever lays a zero lays a second card at once, any card.
      fr: Celui qui pose un zéro pose aussitôt une deuxième carte, n’importe laquelle.
      it: Chi gioca uno zero gioca subito una seconda carta, una qualsiasi.
    when: card_played
    if: card.value == 0
    priority: -100
    do: [turn]
  going_out:
    when: card_played
    if: not hand
    priority: 1000
    do:
      - stop: game
  last_card_call:
    text:
      en: A player who has one card left calls “last card!”.
      fr: Celui qui n’a plus qu’une carte annonce « dernier ! ».
      it: Chi resta con una sola carta dice «ultima!».
    when: card_played
    if: count(hand) == 1
    priority: 100
    do:
      - announce: last_card
  new_stock:
    when: stock_empty
    if: count(discard) > 1
    do:
      - move: discard - top(discard) to stock
      - shuffle: stock
      - announce: stock_rebuilt
  count_idle_turn:
    when: turn_started
    do:
      - add: 1 to idle_turns
  note_draw:
    when: card_drawn
    do:
      - set: idle_turns = 0
  game_over:
    text:
      en: The game ends as soon as someone has no cards.
      fr: La partie s’arrête dès que quelqu’un n’a plus de cartes.
      it: La partita finisce appena qualcuno resta senza carte.
    is: idle_turns >= count(players) or any(not hand for player in players)
  cards_held:
    title: {en: Cards left in hand, fr: Cartes restées en main, it: Carte rimaste in mano}
    score: count(hand)
  winners:
    text:
      en: The player with the fewest cards wins.
      fr: Celui qui a le moins de cartes gagne.
      it: Vince chi ha meno carte.
    is: with_lowest(player.score for player in players)
  # A sensible child keeps a zero for when nothing else goes, and otherwise stays in a colour that they hold.
  wish_for_zero: 100 if time_is_short else -1
strategies:
  casual:
    turn:
      card: wish_for_zero if card.value == 0 else count(other for other in hand if other.colour == card.colour)
events:
  turned_up:
    given: [card]
    story:
      en: The cards are dealt, and the first card up is {card}.
      fr: Les cartes sont distribuées, et on retourne {card}.
      it: Le carte sono distribuite, e si scopre {card}.
  cannot_play:
    story: {en: "{player} cannot lay.", fr: "{player} ne peut pas poser.", it: "{player} non può giocare."}
  last_card:
    story: {en: "{player} calls “last card!”", fr: "{player} annonce « dernier ! »", it: "{player} dice «ultima!»"}
  stock_rebuilt:
    story:
      en: The discards are shuffled into a new stock.
      fr: On mélange la défausse pour refaire une pioche.
      it: Gli scarti si mescolano per fare un nuovo mazzo.
measures:
  cards_drawn:
    title: {en: Cards drawn, fr: Cartes piochées, it: Carte pescate}
    when: card_drawn
  turns_missed:
    title: {en: Turns missed, fr: Tours passés, it: Turni saltati}
    when: turn_missed
  biggest_hand:
    title: {en: Biggest hand, fr: Plus grande main, it: Mano più grande}
    when: card_drawn
    highest: count(hand)
    start: hand_size
rulings:
  - en: A player who can lay must. A second card that is a zero is followed by a third, in the same turn; a player whom a house rule allows no second card draws one. A zero may be the last card.
    fr: Celui qui peut poser doit le faire. Si la deuxième carte est un zéro, on en pose une troisième dans le même tour ; si une règle maison interdit toute deuxième carte, on pioche. On peut finir par un zéro.
    it: Chi può giocare deve farlo. Se la seconda carta è uno zero se ne gioca una terza, nello stesso turno; se una regola della classe vieta ogni seconda carta, si pesca. Si può chiudere con uno zero.
  - en: The card turned up at the start has no power; if it is a zero, anything goes on it. A player’s last card ends the game before its power acts.
    fr: La carte retournée au début n’a aucun pouvoir ; si c’est un zéro, tout peut aller dessus. La dernière carte d’un joueur termine la partie avant que son pouvoir n’agisse.
    it: La carta scoperta all’inizio non ha poteri; se è uno zero, ci va sopra qualsiasi carta. L’ultima carta di un giocatore chiude la partita prima che il suo potere agisca.
  - en: When the stock runs out, the discards under the top card are shuffled into a new one. With nothing to draw, the turn just ends. If a whole round passes with no card laid or drawn, the game ends.
    fr: Quand la pioche est vide, on en refait une avec la défausse, sauf la carte du dessus. S’il n’y a rien à piocher, le tour est fini. Si personne ne pose ni ne pioche pendant un tour de table, la partie s’arrête.
    it: Quando il mazzo finisce, se ne fa uno nuovo con gli scarti, tranne la carta in cima. Se non c’è nulla da pescare, il turno finisce. Se per un giro intero nessuno gioca né pesca, la partita finisce.
  - en: The robots never forget to call “last card!”.
    fr: Les robots n’oublient jamais d’annoncer « dernier ! ».
    it: I robot non dimenticano mai di dire «ultima!».
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
