# What can be counted: the cards just won, those in my hand, and those that I end with.
format: 1
tiles: if-counts
title: {en: "Counting", fr: "En comptant", it: "Contando"}
if:
  won-number:
    says: {en: "I pick up {n}", fr: "je ramasse {n}", it: "raccolgo {n}"}
    short: "{n_short}"
    picture: back 7b back
    about: [cards]
    blanks: {n: card-number}
    if: any(card.value == $n for card in cards)
  won-colour:
    says: {en: "one of the cards is {colour}", fr: "l’une des cartes est {colour}", it: "una delle carte è {colour}"}
    short: "{colour_short}"
    picture: back 3d back
    about: [cards]
    blanks: {colour: colour}
    if: any(card.colour == $colour for card in cards)
  won-with:
    says: {en: "my own card is {n}", fr: "ma carte est {n}", it: "la mia carta è {n}"}
    short: {en: "with {n}", fr: "avec {n}", it: "con {n}"}
    picture: 1d ★
    uses: [played_by]
    about: [cards]
    blanks: {n: card-number}
    if: any(card.value == $n and card.played_by == player for card in cards)
    instead:
      - uses: ["cards_taken(card, cards)"]
        if: card.value == $n
  won-with-colour:
    says: {en: "my own card is {colour}", fr: "ma carte est {colour}", it: "la mia carta è {colour}"}
    short: {en: "with {colour_short}", fr: "avec du {colour_short}", it: "con il {colour_short}"}
    picture: 3b ★
    uses: [played_by]
    about: [cards]
    blanks: {colour: colour}
    if: any(card.colour == $colour and card.played_by == player for card in cards)
    instead:
      - uses: ["cards_taken(card, cards)"]
        if: card.colour == $colour
  cleared-table:
    says: {en: no card is left on the table, fr: il ne reste aucune carte sur la table, it: non resta nessuna carta sul tavolo}
    short: {en: empty table, fr: table vide, it: tavolo vuoto}
    picture: 4a 9d → ☺
    uses: ["cards_taken(card, cards)", table]
    about: [cards]
    if: not table
  won-one-colour:
    says: {en: the cards are all of one colour, fr: les cartes sont toutes de la même couleur, it: le carte sono tutte dello stesso colore}
    short: {en: one colour, fr: une seule couleur, it: un solo colore}
    picture: 2c 5c 9c
    about: [cards]
    if: all(card.colour == first(cards).colour for card in cards)
  won-many:
    says: {en: "there are at least {n} cards to pick up", fr: "il y a au moins {n} cartes à ramasser", it: "ci sono almeno {n} carte da raccogliere"}
    picture: back back back
    about: [cards]
    blanks:
      n: {kind: count, only: [2..12]}
    if: count(cards) >= $n
  won-sum:
    says: {en: "the cards add up to exactly {n}", fr: "les cartes font exactement {n} en tout", it: "le carte fanno in tutto esattamente {n}"}
    short: {en: "sum {n}", fr: "somme {n}", it: "somma {n}"}
    picture: 4a + 6d
    about: [cards]
    blanks:
      n: {kind: number, only: [1..21]}
    touches: [sum]
    if: sum(card.value for card in cards) == $n
  won-sum-above:
    says: {en: "the cards add up to more than {n}", fr: "les cartes font plus de {n} en tout", it: "le carte fanno in tutto più di {n}"}
    short: {en: "sum > {n}", fr: "somme > {n}", it: "somma > {n}"}
    picture: 9a + 8d >
    about: [cards]
    blanks:
      n: {kind: number, only: [5..20, "25", "30"]}
    touches: [sum]
    if: sum(card.value for card in cards) > $n
  have-exactly:
    says: {en: "I have exactly {n|one card|_ cards} left", fr: "il me reste exactement {n|une carte|_ cartes}", it: "mi {n|resta una sola carta|restano esattamente _ carte}"}
    short: {en: "{n|one card|_ cards}", fr: "{n|une carte|_ cartes}", it: "{n|una carta|_ carte}"}
    picture: = back back
    about: [me]
    blanks:
      n: {kind: count, only: [1..10]}
    touches: [few, many]
    if: count($mine) == $n
  have-more:
    says: {en: "I have more than {n|one card|_ cards} left", fr: "il me reste plus {n|d’une carte|de _ cartes}", it: "mi {n|resta più di una carta|restano più di _ carte}"}
    short: {en: "> {n|1 card|_ cards}", fr: "> {n|1 carte|_ cartes}", it: "> {n|1 carta|_ carte}"}
    picture: "> back back back"
    about: [me]
    blanks:
      n: {kind: count, only: [1..10, "15", "20", "30"]}
    touches: [many]
    if: count($mine) > $n
  have-fewer:
    says: {en: "I have fewer than {n} cards left", fr: "il me reste moins de {n} cartes", it: "mi restano meno di {n} carte"}
    short: {en: "< {n} cards", fr: "< {n} cartes", it: "< {n} carte"}
    picture: < back back
    about: [me]
    blanks:
      n: {kind: count, only: [2..10, "15", "20"]}
    touches: [few]
    if: count($mine) < $n
  have-most:
    says: {en: I have more cards than anyone else, fr: j’ai plus de cartes que tous les autres, it: ho più carte di tutti gli altri}
    short: {en: most cards, fr: le plus de cartes, it: più carte}
    picture: ☺ back back back
    about: [me]
    touches: [lead]
    if: all(count($mine) > count(rival.$held) for rival in after(player))
  have-fewest:
    says: {en: I have fewer cards than anyone else, fr: j’ai moins de cartes que tous les autres, it: ho meno carte di tutti gli altri}
    short: {en: fewest cards, fr: le moins de cartes, it: meno carte}
    picture: ☺ back
    about: [me]
    touches: [lead]
    if: all(count($mine) < count(rival.$held) for rival in after(player))
  hold-number:
    says: {en: "I have {n} in my hand", fr: "j’ai {n} en main", it: "ho {n} in mano"}
    short: {en: "{n_short} in hand", fr: "{n_short} en main", it: "{n_short} in mano"}
    picture: ☺ back 5a
    uses: [player.hand]
    about: [me]
    blanks: {n: card-number}
    if: any(held.value == $n for held in $mine)
  hold-no-colour:
    says: {en: "I have no {colour} card in my hand", fr: "je n’ai aucune carte {colour} en main", it: "non ho nessuna carta {colour} in mano"}
    short: {en: "no {colour_short}", fr: "pas de {colour_short}", it: "niente {colour_short}"}
    picture: ☺ ✗ 4d
    uses: [player.hand]
    about: [me]
    blanks: {colour: colour}
    if: not any(held.colour == $colour for held in $mine)
  next-has-few:
    says: {en: "the next player has {n|only one card|_ cards or fewer}", fr: "le joueur suivant {n|n’a qu’une carte|a _ cartes ou moins}", it: "il giocatore dopo di me ha {n|una sola carta|al massimo _ carte}"}
    picture: → ☺ back
    about: [me]
    blanks:
      n: {kind: count, only: [1..5]}
    if: count(next(player).$held) <= $n
  have-points:
    says: {en: "I have at least {n} points", fr: "j’ai au moins {n} points", it: "ho almeno {n} punti"}
    short: {en: "{n} points", fr: "{n} points", it: "{n} punti"}
    picture: "☺ ≥ #10"
    uses: [player.taken]
    about: [cards]
    blanks:
      n: {kind: count, only: [2..12, "15", "20", "25", "30", "50", "100"]}
    if: score >= $n
  stock-is-empty:
    says: {en: the stock is empty, fr: la pioche est vide, it: il mazzo è finito}
    picture: ✗ back
    uses: [draw(count)]
    about: [in-play]
    if: not stock
  first-trick:
    says: {en: it is the first trick of the game, fr: c’est le premier pli de la partie, it: è la prima presa della partita}
    short: {en: first trick, fr: premier pli, it: prima presa}
    picture: "#1 9b 4b"
    uses: [trick]
    about: [in-play]
    touches: [time]
    if: length == 1
  late:
    says: {en: "we have played at least {n} {units}", fr: "on a joué au moins {n} {units}", it: "abbiamo giocato almeno {n} {units}"}
    picture: "#1 #2 #3 …"
    about: [in-play]
    blanks:
      n: {kind: count, only: [2..10, "15", "20", "30", "50"]}
    touches: [time]
    if: length > $n
    instead:
      # The round that has just been won is one of them.
      - about: [cards]
        if: length >= $n
  took-last:
    says: {en: I was the last to take cards, fr: c’est moi qui ai ramassé en dernier, it: l’ultima presa è mia}
    short: {en: last take, fr: dernière prise, it: ultima presa}
    picture: … 9b 4b
    uses: [last_taker]
    about: [end]
    if: last_taker in team
    instead:
      - uses: [last_taker, trick]
        says: {en: I took the last trick, fr: j’ai remporté le dernier pli, it: ho fatto l’ultima presa}
        short: {en: last trick, fr: dernier pli, it: ultima presa}
  ended-with-card:
    says: {en: "I have won the {colour} {n_short}", fr: "j’ai gagné {n} de couleur {colour}", it: "ho preso {n} di colore {colour_short}"}
    short: "{n_short} {colour_short}"
    picture: 7b ★
    about: [end]
    blanks: {n: card-number, colour: colour}
    if: any(card.value == $n and card.colour == $colour for card in $won)
  ended-with-most:
    says: {en: I have won the most cards, fr: j’ai gagné le plus de cartes, it: ho preso più carte di tutti}
    short: {en: most cards, fr: le plus de cartes, it: più carte}
    picture: back back back
    about: [end]
    touches: [lead]
    if: all(count($won) > count(rival.$won) for rival in everyone - team)
  ended-with-fewest:
    says: {en: I have won the fewest cards, fr: j’ai gagné le moins de cartes, it: ho preso meno carte di tutti}
    short: {en: fewest cards, fr: le moins de cartes, it: meno carte}
    picture: back
    about: [end]
    touches: [lead]
    if: all(count($won) < count(rival.$won) for rival in everyone - team)
  ended-with-most-colour:
    says: {en: "I have won the most {colour} cards", fr: "j’ai gagné le plus de cartes {colour_plural}", it: "ho preso più carte {colour_plural} di tutti"}
    short: "{colour_short}"
    picture: 2d 6d 9d
    about: [end]
    blanks: {colour: colour}
    if: all(count(card.colour == $colour for card in $won) > count(card.colour == $colour for card in rival.$won) for rival in everyone - team)
  ended-with-all:
    says: {en: "I have won {n} of every colour", fr: "j’ai gagné {n} de chaque couleur", it: "ho preso {n} di ogni colore"}
    short: "{n_short}"
    picture: 3a 3b 3c 3d
    about: [end]
    blanks: {n: card-number}
    if: all(any(card.value == $n and card.colour == other.colour for card in $won) for other in deck if other.value == $n)
  ended-with-many:
    says: {en: "I have won at least {n} cards", fr: "j’ai gagné au moins {n} cartes", it: "ho preso almeno {n} carte"}
    picture: ≥ back back
    about: [end]
    blanks:
      n: {kind: count, only: ["2", "5", "10", "12", "15", "20", "25", "30"]}
    if: count($won) >= $n
  ended-with-even:
    says: {en: I have won an even number of cards, fr: j’ai gagné un nombre pair de cartes, it: ho preso un numero pari di carte}
    picture: "#2 #4 #6"
    about: [end]
    if: count($won) % 2 == 0
