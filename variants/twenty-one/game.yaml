format: 1
game: twenty-one
title: {en: Twenty-one, fr: Vingt-et-un, it: Ventuno}
text:
  en: Draw or stop, to get as near to the target as you can without going over.
  fr: On pioche ou on s’arrête, pour approcher le plus possible de la cible sans la dépasser.
  it: Si pesca o ci si ferma, per avvicinarsi il più possibile al traguardo senza superarlo.
extends: [turns]
deck: dots
players: [2, 3, 4, 5, 6]
age: 6
skills: [addition, comparing, chance]
settings:
  target:
    default: 21
    from: 5
    to: 100
    age: 6
    skills: [addition, chance]
    title: {en: Target, fr: Nombre cible, it: Traguardo}
zones:
  hand:
    per: player
    seen_by: everyone
    title: {en: the cards drawn, fr: les cartes piochées, it: le carte pescate}
variables:
  stopped: {start: no, per: player}
rules:
  cards_needed: player_count
  worth:
    given: [card]
    is: card.value
  total: sum(worth(card) for card in hand)
  is_over: total > target
  is_done: stopped or is_over
  setup:
    text:
      en: Deal one card to each player, face up. The rest are the stock.
      fr: On distribue une carte à chacun, face visible. Le reste forme la pioche.
      it: Si distribuisce una carta scoperta a testa. Le altre formano il mazzo.
    do:
      - draw: {who: players}
  draw:
    do:
      - move: top(stock) to hand
      - announce: card_drawn(top(hand), total)
      - if: is_over
        announce: went_over
  turn:
    text:
      en: On your turn, either draw a card and add it face up to yours, or stop. Once you stop, or your total is over {target}, you take no more turns.
      fr: À son tour, on pioche une carte qu’on ajoute aux siennes, face visible, ou bien on s’arrête. Celui qui s’est arrêté, ou dont le total dépasse {target}, ne joue plus.
      it: Al proprio turno si pesca una carta e la si aggiunge scoperta alle proprie, oppure ci si ferma. Chi si è fermato, o ha un totale maggiore di {target}, non gioca più.
    do:
      - repeat: {while: is_done, do: [turn_to: next(player)]}
      - choose:
          ask: {en: "Draw or stop?", fr: "Tu pioches ou tu t’arrêtes ?", it: "Peschi o ti fermi?"}
          or:
            draw: [draw]
            stop: [set: stopped = yes, announce: stopped_at(total)]
  game_over:
    text:
      en: The game ends when everyone has stopped or gone over, or the stock runs out.
      fr: La partie s’arrête quand plus personne ne joue, ou quand la pioche est vide.
      it: La partita finisce quando nessuno gioca più, o quando il mazzo è finito.
    is: not stock or all(is_done for player in players)
  final_total:
    title: {en: Total, fr: Total, it: Totale}
    text:
      en: "{plain_score|Your score is your total|Your cards are worth their total}, or 0 if it is over {target}."
      fr: "{plain_score|On marque son total|Les cartes valent leur total}, ou 0 s’il dépasse {target}."
      it: "{plain_score|Il punteggio è il proprio totale|Le carte valgono il loro totale}, oppure 0 se supera {target}."
    score: 0 if is_over else total
  winners:
    text:
      en: "{plain_score|Whoever is nearest to {target} without going over wins.|Of the players whose cards do not go over {target}, the one with the highest score wins.} If everyone went over, it is a tie."
      fr: "{plain_score|Celui qui est le plus près de {target} sans le dépasser gagne.|Parmi ceux dont les cartes ne dépassent pas {target}, celui qui a le plus grand score gagne.} Si tout le monde l’a dépassé, il y a égalité."
      it: "{plain_score|Vince chi è più vicino a {target} senza superarlo.|Tra chi con le carte non supera {target}, vince chi ha il punteggio più alto.} Se lo hanno superato tutti, è un pareggio."
    is: with_highest(player.score for player in players if not is_over) or players
  # A sensible child draws when behind, or when most cards would fit and someone could still catch up.
  is_behind: any(rival.total > total and not rival.is_over for rival in after(player))
  has_won: all(rival.is_over or (rival.stopped and rival.total < total) for rival in after(player))
  most_cards_fit: 2 * count(card for card in deck if total + worth(card) <= target) > count(deck)
strategies:
  casual:
    turn:
      draw: 1 if is_behind or (most_cards_fit and not has_won) else -1
      stop: 0
words:
  draw: {en: draw, fr: piocher, it: pesco}
  stop: {en: stop, fr: s’arrêter, it: mi fermo}
events:
  card_drawn:
    given: [card, total]
    story:
      en: "{player} draws {card}, and has {total}."
      fr: "{player} pioche {card}, et arrive à {total}."
      it: "{player} pesca {card}, e arriva a {total}."
  stopped_at:
    given: [total]
    story: {en: "{player} stops at {total}.", fr: "{player} s’arrête à {total}.", it: "{player} si ferma a {total}."}
  went_over:
    story: {en: "{player} has gone over {target}.", fr: "{player} a dépassé {target}.", it: "{player} ha superato {target}."}
measures:
  players_over:
    title: {en: Players who went over, fr: Joueurs qui ont dépassé la cible, it: Giocatori oltre il traguardo}
    when: went_over
  exact_hits:
    title: {en: Players exactly on the target, fr: Joueurs pile sur la cible, it: Giocatori esattamente sul traguardo}
    add: count(player for player in players if total == target)
credit:
  en: A traditional game. The wording and drawings are ours.
  fr: Jeu traditionnel. Les textes et les dessins sont les nôtres.
  it: Gioco tradizionale. Testi e disegni sono nostri.
