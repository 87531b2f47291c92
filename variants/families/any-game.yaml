# Every game builds on this one without saying so.
format: 1
family: any-game
length: {en: turn|turns, fr: tour|tours, it: turno|turni}
zones:
  stock:
    seen_by: nobody
    shown_as: pile
    title: {en: the stock, fr: la pioche, it: il mazzo}
events:
  game_started: {}
  game_ended: {}
rules:
  team_count: player_count
  cards_needed: 0
  setup:
    do: []
  play:
    title: {en: Play, fr: Déroulement, it: Svolgimento}
  game_over: no
  time_is_short: no  # tells a robot that it will get no further turn
  final_score:
    title: {en: The final score, fr: Le score final, it: Il punteggio finale}
    given: [total]
    is: total
  winners: with_highest(player.score for player in players)
checks:
  enough_cards:
    is: count(deck) >= cards_needed
    text:
      en: "With {player_count} players the deal needs {cards_needed} cards, but the deck has {deck|only one|only _}. Keep more cards, or deal fewer."
      fr: "À {player_count} joueurs, il faut {cards_needed} cartes pour distribuer, mais le jeu n’en a que {deck|1|_}. Gardez plus de cartes, ou distribuez-en moins."
      it: "In {player_count} giocatori servono {cards_needed} carte per distribuire, ma il mazzo ne ha solo {deck|una|_}. Tieni più carte, o distribuiscine meno."
