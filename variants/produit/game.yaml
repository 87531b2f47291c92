format: 1
game: produit
title: {en: Produit (Product), fr: Produit, it: Prodotto}
text:
  en: Choose two cards in secret and multiply them. The greater product wins.
  fr: On choisit deux cartes en secret et on les multiplie. Le plus grand produit gagne.
  it: Si scelgono due carte in segreto e si moltiplicano. Vince il prodotto maggiore.
extends: [hands, comparing, taking]
deck: dots
players: [2]
age: 7
skills: [multiplication, comparing, strategy]
length: {en: round|rounds, fr: tour|tours, it: turno|turni}
settings:
  hand_size:
    default: 6
    from: 2
    to: 10
    age: 7
    skills: [strategy]
    title: {en: Cards dealt to each player, fr: Cartes distribuées à chacun, it: Carte distribuite a ciascuno}
  cards_turned:
    default: 2
    from: 1
    to: 3
    age: 8
    skills: [multiplication]
    title: {en: Cards turned at once, fr: Cartes retournées à la fois, it: Carte girate alla volta}
zones:
  chosen:
    per: player
    seen_by: owner
    title: {en: the cards chosen, fr: les cartes choisies, it: le carte scelte}
  shown:
    per: player
    seen_by: everyone
    title: {en: the turned cards, fr: les cartes retournées, it: le carte girate}
  table:
    seen_by: everyone
    title: {en: the table, fr: la table, it: il tavolo}
rules:
  cards_needed: hand_size * player_count
  cards_of: entry.shown
  combine:
    phrase: {en: the products, fr: les produits, it: i prodotti}
    is: product(worth(card) for card in cards)
  setup:
    text:
      en: Deal {hand_size|one card|_ cards} to each player. The rest are the stock.
      fr: On distribue {hand_size|une carte|_ cartes} à chacun. Le reste forme la pioche.
      it: Si {hand_size|distribuisce una carta|distribuiscono _ carte} a testa. Le altre formano il mazzo.
    do:
      - deal: {count: hand_size, to: hand}
  play:
    do:
      - turn: {who: players}
      - turn_over: {who: players}
      - compare
      - if: stock and any(not hand for player in players)
        then: [refill]
  turn:
    text:
      en: In each round, both players choose {cards_turned|a card|_ cards} in secret, then turn {cards_turned|it|them} over at the same time.
      fr: À chaque tour, les deux joueurs choisissent {cards_turned|une carte|_ cartes} en secret, puis {cards_turned|la|les} retournent en même temps.
      it: A ogni turno, i due giocatori scelgono {cards_turned|una carta|_ carte} in segreto, poi {cards_turned|la|le} girano insieme.
    do:
      - choose:
          cards: groups(hand, size=min(cards_turned, count(hand)))
          where: all(may_play(card) for card in cards)
          then: [move: cards to chosen]
          otherwise:
            - choose:
                cards: groups(hand, size=min(cards_turned, count(hand)))
            - move: cards to chosen
      - announce: cards_chosen
  turn_over:
    do:
      - move: chosen to shown
      - announce: cards_shown(shown, combine(shown))
      - for_each: {card: shown, do: [announce: card_played]}
  compare:
    text:
      en: "Compare {combine}: {rank|the {highest_wins|higher|lower}|the winner} takes all the cards turned."
      fr: "On compare {combine} : {rank|le nombre le plus {highest_wins|grand|petit}|le gagnant} remporte toutes les cartes retournées."
      it: "Bisogna confrontare {combine}: {rank|il numero più {highest_wins|alto|basso}|chi vince} prende tutte le carte girate."
    do:
      - let: leaders = best(standing(players))
      - if: count(leaders) == 1
        then: [pick_up: {who: leaders}]
        else: [announce: round_tied, settle_tie: {who: players}]
  pick_up:
    do:
      - for_each: {player: players, do: [move: shown to table]}
      - let: cards = table
      - move: table to taken
      - set: last_taker = player
      - announce: round_won
  settle_tie:
    text:
      en: On a tie, each player keeps the cards that they turned, as cards taken.
      fr: En cas d’égalité, chacun gagne les cartes qu’il a retournées.
      it: In caso di parità, ognuno prende le carte che ha girato.
    do:
      - announce: cards_kept(shown)
      - move: shown to taken
  refill:
    text:
      en: When the hands are empty, deal {hand_size|one more card|_ more cards} each, as far as the cards go.
      fr: Quand les mains sont vides, on redonne {hand_size|une carte|_ cartes} à chacun, tant qu’il en reste.
      it: Quando le mani sono vuote, si {hand_size|dà un’altra carta|danno altre _ carte} a testa, finché ce ne sono.
    do:
      - deal: {count: hand_size, to: hand}
  game_over:
    text:
      en: The game ends when the cards run out.
      fr: La partie s’arrête quand il n’y a plus de cartes à jouer.
      it: La partita finisce quando non ci sono più carte da giocare.
    is: any(not hand for player in players)
  # A sensible child splits the hand so that as many rounds as possible beat some typical cards.
  promise:
    given: [cards]
    is: rank(combine(cards)) if highest_wins else -rank(combine(cards))
  typical: card for card in deck if card.colour == blue and card.value % 2 == 1
  chances:
    given: [cards]
    is: count(others for others in groups(typical, size=cards_turned) if promise(cards) > promise(others))
  chances_later:
    given: [rest]
    is: >-
      chances(rest) if count(rest) == cards_turned else 0 if count(rest) != 4
      else max(chances(pair) + chances(rest - pair) for pair in groups(rest - first(rest), size=2))
strategies:
  casual:
    turn:
      cards: chances(cards) + chances_later(hand - cards)
events:
  card_played: {given: [card]}
  cards_chosen:
    story: {en: "{player} chooses in secret.", fr: "{player} choisit en secret.", it: "{player} sceglie in segreto."}
  cards_shown:
    given: [cards, total]
    story:
      en: "{player} turns {cards}: that makes {total}."
      fr: "{player} retourne {cards} : cela fait {total}."
      it: "{player} gira {cards}: fa {total}."
  cards_kept:
    given: [cards]
    story: {en: "{player} keeps {cards}.", fr: "{player} garde {cards}.", it: "{player} tiene {cards}."}
  round_tied:
    story: {en: It is a tie., fr: Il y a égalité., it: È un pareggio.}
measures:
  tied_rounds:
    title: {en: Tied rounds, fr: Tours à égalité, it: Turni in parità}
    when: round_tied
  biggest_result:
    title: {en: Biggest result, fr: Plus grand résultat, it: Risultato più grande}
    when: cards_shown
    highest: total
rulings:
  - en: "{settle_tie|On equal results each player keeps their own cards.|}"
    fr: "{settle_tie|À résultats égaux, chacun garde ses propres cartes.|}"
    it: "{settle_tie|A parità di risultato ognuno tiene le proprie carte.|}"
  - en: A player whom a house rule leaves too few cards to choose from may choose any.
    fr: Si une règle maison ne laisse pas assez de cartes permises à un joueur, il choisit celles qu’il veut.
    it: Se una regola della classe lascia a un giocatore troppo poche carte permesse, sceglie quelle che vuole.
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
