format: 1
game: un-deux-trois
title: "Uno, due, tre (copia)"
text:
  en: Lay cards in turn, and be the first to slap when two numbers match.
  fr: On pose des cartes à tour de rôle, et on tape le premier quand deux nombres sont égaux.
  it: Si gira una carta a turno, e si batte la mano per primi quando due numeri sono uguali.
extends: [turns]
deck: dots
players: [2, 3, 4]
age: 4
skills: [counting, matching]
length: {en: card|cards, fr: carte|cartes, it: carta|carte}
zones:
  pile:
    per: player
    seen_by: nobody
    shown_as: pile
    title: {en: the pile, fr: le paquet, it: il mazzetto}
  table:
    seen_by: everyone
    shown_as: pile
    title: {en: the centre, fr: le tas du milieu, it: il centro}
variables:
  laid_before: {holds: player}
rules:
  cards_needed: player_count
  setup:
    text:
      en: Deal all the cards. Everyone keeps theirs in a pile, face down.
      fr: On distribue toutes les cartes. Chacun garde les siennes en paquet, face cachée.
      it: Si distribuiscono tutte le carte. Ognuno tiene le sue in un mazzetto coperto.
    do:
      - deal: {to: pile}
  # After a turn, those with nothing to lay drop out at once, so that `length` counts cards.
  play:
    do:
      - play
      - repeat:
          while: not pile and count(players) > 1
          do: [announce: cannot_play, when_blocked]
  turn:
    text:
      en: Take turns to lay your top card face up in the centre.
      fr: Chacun à son tour pose la première carte de son paquet au milieu, face visible.
      it: A turno, ognuno mette al centro la prima carta del suo mazzetto, scoperta.
    do:
      - move: top(pile) to table
      - announce: card_played(top(table))
      - set: laid_before = player
  may_slap:
    title: {en: Players may slap, fr: On peut taper, it: Si può battere la mano}
    text:
      en: When two different players lay {matches} one after the other, everyone races to slap the centre. The quickest takes it.
      fr: Quand deux joueurs différents posent {matches} l’un après l’autre, tout le monde tape sur le tas. Le plus rapide le ramasse.
      it: Quando due giocatori diversi, uno dopo l’altro, mettono {matches}, tutti battono la mano al centro. Il più veloce prende le carte.
    is: count(table) > 1 and laid_before != player and matches(top(table), from_top(table, 2))
  matches:
    given: [card, other]
    phrase: {en: the same number, fr: le même nombre, it: lo stesso numero}
    is: card.colour == other.colour
  slap:
    when: card_played
    if: may_slap
    priority: 100
    do:
      - race: {player: players}
      - announce: slapped
      - pick_up
  pick_up:
    text:
      en: Whoever takes the centre turns it over, puts it under their pile and lays next. Anyone who then has no cards is out.
      fr: Celui qui ramasse le tas le retourne, le met sous son paquet et rejoue. Ceux qui n’ont alors plus de cartes sont éliminés.
      it: Chi prende le carte al centro le capovolge, le mette sotto il suo mazzetto e ricomincia. Chi a quel punto non ha carte è eliminato.
    do:
      - let: cards = table
      - move: table under pile
      - set: next_player = player
      - announce: round_won
      - out: player for player in players if not pile
  when_blocked:
    text:
      en: A player who must lay a card and has none is out.
      fr: Celui qui doit poser une carte et n’en a plus est éliminé.
      it: Chi deve mettere una carta e non ne ha più è eliminato.
    do:
      - out: player
      - turn_to: next(player)
  game_over:
    text:
      en: The game ends when only one player is left.
      fr: La partie s’arrête quand il ne reste qu’un joueur.
      it: La partita finisce quando resta un solo giocatore.
    is: count(players) <= 1
  last_pick_up:
    when: game_ended
    if: table and count(players) == 1
    do:
      - pick_up: {who: players}
  cards_held:
    title: {en: Cards in the pile, fr: Cartes dans le paquet, it: Carte nel mazzetto}
    text:
      en: The player with the most cards wins.
      fr: Celui qui a le plus de cartes gagne.
      it: Vince chi ha più carte.
    score: count(pile)
events:
  card_played:
    given: [card]
    story: {en: "{player} lays {card}.", fr: "{player} pose {card}.", it: "{player} mette {card}."}
  cannot_play:
    story: {en: "{player} has no card to lay.", fr: "{player} n’a plus de carte à poser.", it: "{player} non ha più carte da mettere."}
  slapped:
    story: {en: "{player} slaps first!", fr: "{player} tape en premier !", it: "{player} batte la mano per primo!"}
  round_won:
    given: [cards]
    story:
      en: "{player} takes {cards|one card|_ cards}."
      fr: "{player} ramasse {cards|une carte|_ cartes}."
      it: "{player} prende {cards|una carta|_ carte}."
measures:
  slaps:
    title: {en: Slaps, fr: Tapes sur le tas, it: Manate}
    when: slapped
  pick_ups:
    title: {en: Times the centre was taken, fr: Tas ramassés, it: Prese}
    when: round_won
  biggest_pick_up:
    title: {en: Most cards taken at once, fr: Plus gros tas ramassé, it: Presa più grande}
    when: round_won
    highest: count(cards)
rulings:
  - en: The centre is turned over as it is, so its first card comes up first. The taker lays next.
    fr: "On retourne le tas sans le mélanger : sa première carte ressortira la première. Celui qui l’a ramassé rejoue."
    it: "Le carte al centro si capovolgono senza mescolarle: la prima messa uscirà per prima. Ricomincia chi le ha prese."
  - en: The last player in takes whatever is left in the centre.
    fr: Le dernier joueur en lice ramasse ce qui reste au milieu.
    it: L’ultimo giocatore rimasto prende ciò che resta al centro.
  - en: "{may_slap|We assume that, in a race to slap, everyone still in is equally likely to be the quickest.|}"
    fr: "{may_slap|On suppose que, pour taper, tous les joueurs en lice ont la même chance d’être le plus rapide.|}"
    it: "{may_slap|Supponiamo che, nel battere la mano, tutti i giocatori in gara abbiano la stessa probabilità di arrivare primi.|}"
departures:
  - en: As the game is usually played, laying your last card does not put you out. Until you must lay again, or someone else takes the centre, you may still win it.
    fr: Comme on le fait d’habitude, poser sa dernière carte n’élimine pas. Tant qu’on ne doit pas rejouer et que personne d’autre n’a ramassé le tas, on peut encore le gagner.
    it: Come si usa di solito, mettere l’ultima carta non elimina. Finché non tocca di nuovo a lui e nessun altro prende le carte al centro, un giocatore può ancora vincerle.
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
