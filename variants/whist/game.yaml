format: 1
game: whist
title: Whist
text:
  en: Say how many tricks you will take, then take exactly that many.
  fr: On annonce combien de plis on va faire, puis on essaie d’en faire exactement autant.
  it: Si dichiara quante prese si faranno, poi si cerca di farne esattamente tante.
extends: [following]
with: [named-trump]
deck: dots
players: [4, 3]
age: 9
skills: [addition, subtraction, multiplication, chance, strategy]
zones:
  turned_up:
    seen_by: everyone
    title: {en: the card turned up, fr: la carte retournée, it: la carta scoperta}
variables:
  deal_number:
    start: 0
    title: {en: Deal, fr: Donne, it: Smazzata}
  deal_over: no
  bid:
    start: 0
    per: player
    title: {en: Bid, fr: Annonce, it: Dichiarazione}
    shown_if: has_bid
  has_bid: {start: no, per: player}
  tricks_taken:
    start: 0
    per: player
    title: {en: Tricks, fr: Plis, it: Prese}
  points_so_far:
    start: 0
    per: player
    title: {en: Points, fr: Points, it: Punti}
remove: [refill, card_points]
rules:
  cards_needed: 11 * player_count
  deal_count: 10 + player_count
  deal_size:
    text:
      en: "Play {deal_count} deals, shuffling all the cards each time: one card each, then two, and so on up to ten, then {player_count} deals of eleven cards. Each plays for themselves. The first player moves one seat on with each deal."
      fr: "On joue {deal_count} donnes, en mélangeant toutes les cartes à chaque fois : une carte chacun, puis deux, et ainsi de suite jusqu’à dix, puis {player_count} donnes de onze cartes. Chacun joue pour soi. À chaque donne, c’est le joueur suivant qui commence."
      it: "Si giocano {deal_count} smazzate, mescolando ogni volta tutte le carte: una carta a testa, poi due, e così via fino a dieci, poi {player_count} smazzate da undici carte. Ognuno gioca per sé. A ogni smazzata comincia il giocatore seguente."
    is: min(deal_number, 11)
  setup:
    do: [start_deal]
  start_deal:
    do:
      - add: 1 to deal_number
      - set: deal_over = no
      - turn_to: in_seat(deal_number)
      - deal: {count: deal_size, to: hand}
      - announce: deal_started(deal_number, deal_size)
      - for_each:
          player: players
          do: [set: bid = 0, set: has_bid = no, set: tricks_taken = 0]
      - find_trump
      - make_bid: {who: starting_with(player)}
  trump_is_chosen: deal_size == 11
  find_trump:
    text:
      en: "{deal_count|{trump_is_chosen|The first player looks at their hand and chooses the trump.|Turn up the next card, whose printed colour is the trump.}|With ten cards each or fewer, turn up the next card, whose printed colour is the trump. With eleven, the first player looks at their hand and chooses the trump.} Nobody draws the cards left over."
      fr: "{deal_count|{trump_is_chosen|Le premier joueur regarde sa main et choisit l’atout.|On retourne la carte suivante : la couleur qu’elle montre est l’atout.}|Jusqu’à dix cartes chacun, on retourne la carte suivante : la couleur qu’elle montre est l’atout. À onze cartes, le premier joueur regarde sa main et choisit l’atout.} Personne ne pioche les cartes restantes."
      it: "{deal_count|{trump_is_chosen|Il primo giocatore guarda le sue carte e sceglie la briscola.|Si scopre la carta seguente: il colore che mostra è la briscola.}|Fino a dieci carte a testa, si scopre la carta seguente: il colore che mostra è la briscola. Con undici, il primo giocatore guarda le sue carte e sceglie la briscola.} Nessuno pesca le carte avanzate."
    do:
      - set: trump_colour = none
      - if: deal_size == 11
        then: [choose_trump]
        else:
          - move: top(stock) to turned_up
          - announce: card_turned_up(top(turned_up))
          - name_trump: top(turned_up).colour
  make_bid:
    text:
      en: "From the first player on, each makes a bid: how many tricks they will take, from 0 to all of them."
      fr: À partir du premier joueur, chacun annonce combien de plis il va faire, de 0 à tous.
      it: A partire dal primo giocatore, ognuno dichiara quante prese farà, da 0 a tutte.
    do:
      - choose:
          number: numbers(0, deal_size)
          where: may_bid(number)
          ask: {en: "How many tricks will you take?", fr: "Combien de plis vas-tu faire ?", it: "Quante prese farai?"}
      - set: bid = number
      - set: has_bid = yes
      - announce: bid_made
  may_bid:
    given: [number]
    is: yes
  play:
    do:
      - if: deal_over
        then: [shuffle_again, start_deal]
      - trick
      - add: 1 to last_taker.tricks_taken
      - if: out_of_cards
        then:
          - score_deal: {who: players}
          - set: deal_over = yes
          - announce: deal_ended
  shuffle_again:
    quiet: yes
    do: [new_deal]
  score_deal:
    do:
      - let: gained = bid_points + sum(points(card) for card in taken)
      - add: gained to points_so_far
      - announce: bid_scored(bid, tricks_taken, gained, points_so_far)
  bid_points:
    text:
      en: When the hands are empty, an exact bid scores 10, plus 5 for each trick taken. A wrong bid loses 5 for each trick too many or too few.
      fr: Quand les mains sont vides, une annonce exacte rapporte 10 points, plus 5 par pli gagné. Une annonce fausse fait perdre 5 points par pli en trop ou en moins.
      it: Finite le carte in mano, una dichiarazione esatta vale 10 punti, più 5 per ogni presa fatta. Una dichiarazione sbagliata fa perdere 5 punti per ogni presa in più o in meno.
    is: 10 + 5 * tricks_taken if tricks_taken == bid else -5 * abs(tricks_taken - bid)
  points:
    text:
      en: The cards in the tricks are worth nothing.
      fr: Les cartes des plis ne valent rien.
      it: Le carte nelle prese non valgono nulla.
    is: 0
  game_over:
    text:
      en: The game ends after {deal_count|this one deal|the last deal}.
      fr: La partie s’arrête après {deal_count|cette donne|la dernière donne}.
      it: La partita finisce dopo {deal_count|questa smazzata|l’ultima smazzata}.
    is: deal_over and deal_number >= deal_count
  deal_points:
    title: {en: Points from the deals, fr: Points des donnes, it: Punti delle smazzate}
    text:
      en: "{deal_count||Add up the points of all the deals.}"
      fr: "{deal_count||On additionne les points de toutes les donnes.}"
      it: "{deal_count||Si sommano i punti di tutte le smazzate.}"
    score: points_so_far

  # What a sensible child weighs up: a card's chance in 100 of a trick among four, then whether one more is wanted.
  promise:
    given: [card]
    is: 25 + height(card) * 3 // 4 if is_trump(card) else max(0, 2 * height(card) - 120)
  eagerness: 1 if tricks_taken < bid else -1
  wish_to_lead: eagerness * power(card)
  wish_to_follow: eagerness * ((500 if would_win(card) else 0) - power(card))
strategies:
  casual:
    make_bid:
      number: -abs(25 * player_count * number - sum(promise(card) for card in hand))
events:
  deal_started:
    given: [number, size]
    story:
      en: "Deal {number}: {size|one card|_ cards} each, and {player} goes first."
      fr: "Donne {number} : {size|une carte|_ cartes} chacun, et {player} commence."
      it: "Smazzata {number}: {size|una carta|_ carte} a testa, e comincia {player}."
  card_turned_up:
    given: [card]
    story: {en: "The card turned up is {card}.", fr: "On retourne {card}.", it: "Si scopre {card}."}
  bid_made:
    given: [number]
    story:
      en: "{player} bids {number|no tricks|one trick|_ tricks}."
      fr: "{player} annonce {number|zéro pli|un pli|_ plis}."
      it: "{player} dichiara {number|zero prese|una presa|_ prese}."
  bid_scored:
    given: [said, made, gained, total]
    story:
      en: "{player} bid {said|no tricks|one trick|_ tricks} and took {made|none|one|_}: {gained} points, and {total} in all."
      fr: "{player} a annoncé {said|zéro pli|un pli|_ plis} et {made|n’en a fait aucun|en a fait un|en a fait _} : {gained} points, soit {total} en tout."
      it: "{player} ha dichiarato {said|zero prese|una presa|_ prese} e {made|non ne ha fatta nessuna|ne ha fatta una|ne ha fatte _}: {gained} punti, in tutto {total}."
  deal_ended: {}
measures:
  exact_bids:
    title: {en: Exact bids, fr: Annonces exactes, it: Dichiarazioni esatte}
    when: bid_scored
    if: said == made
  tricks_off:
    title: {en: Tricks too many or too few, fr: Plis en trop ou en moins, it: Prese in più o in meno}
    when: bid_scored
    add: abs(made - said)
  all_exact:
    title: {en: Deals with every bid exact, fr: Donnes où toutes les annonces sont exactes, it: Smazzate con tutte le dichiarazioni esatte}
    when: deal_ended
    if: all(tricks_taken == bid for player in players)
rulings:
  - en: "The first player is dealt to first, bids first and leads.{deal_count|| In the next deal, the player on their left does so.}"
    fr: "Le premier joueur est servi le premier, annonce le premier et entame.{deal_count|| À la donne suivante, c’est le tour de son voisin de gauche.}"
    it: "Il primo giocatore riceve per primo le carte, dichiara per primo e apre.{deal_count|| Alla smazzata dopo tocca al suo vicino di sinistra.}"
  - en: A zero turned up gives its printed colour as the trump.
    fr: Si la carte retournée est un zéro, l’atout est la couleur qu’il montre.
    it: Se la carta scoperta è uno zero, la briscola è il colore che mostra.
  - en: "{deal_count||Three players follow the same series as four, and leave the spare cards aside. A smaller deck never shortens the series; if it is too small, play a single deal.}"
    fr: "{deal_count||À trois, on suit la même série qu’à quatre, et les cartes en trop restent de côté. Un jeu réduit ne raccourcit pas la série ; s’il est trop petit, on joue une seule donne.}"
    it: "{deal_count||In tre si segue la stessa serie che in quattro, e le carte in più restano da parte. Un mazzo ridotto non accorcia la serie; se è troppo piccolo, si gioca una sola smazzata.}"
  - en: If the game is stopped in the middle of a deal, that deal scores nothing.
    fr: Si on arrête la partie au milieu d’une donne, cette donne ne compte pas.
    it: Se la partita si ferma a metà di una smazzata, quella smazzata non conta.
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
