format: 1
game: bataille
title: "Bataille (War) (copy)"
text:
  en: Turn a card, compare, and win all the cards.
  fr: On retourne une carte, on compare, et on essaie de tout ramasser.
  it: Si gira una carta, si confronta e si cerca di prendere tutto.
extends: [comparing]
deck: dots
players: [2, 3, 4]
age: 3
skills: [counting, comparing]
length: {en: round|rounds, fr: tour|tours, it: turno|turni}
settings:
  face_down:
    default: 4
    from: 0
    to: 10
    age: 4
    skills: [counting, data]
    title: {en: Cards face down in a battle, fr: Cartes cachées dans une bataille, it: Carte coperte in una battaglia}
  cards_turned:
    default: 1
    from: 1
    to: 3
    age: 6
    skills: [addition]
    title: {en: Cards turned at once, fr: Cartes retournées à la fois, it: Carte girate alla volta}
  call:
    default: {en: battle!, fr: bataille !, it: battaglia!}
    age: 3
    skills: [comparing]
    title: {en: What to shout at a tie, fr: Ce qu’on crie en cas d’égalité, it: Cosa si grida in caso di parità}
zones:
  pile:
    per: player
    seen_by: nobody
    shown_as: pile
    title: {en: the pile, fr: le paquet, it: il mazzetto}
  shown:
    per: player
    seen_by: everyone
    title: {en: the turned cards, fr: les cartes retournées, it: le carte girate}
  stake:
    per: player
    seen_by: nobody
    title: {en: the cards at stake, fr: les cartes en jeu, it: le carte in palio}
  winnings:
    seen_by: nobody
    title: {en: the cards won, fr: les cartes gagnées, it: le carte vinte}
variables:
  fighters: {holds: players}
rules:
  cards_needed: player_count
  cards_left:
    title: {en: Cards left, fr: Cartes restantes, it: Carte rimaste}
    is: count(pile)
  cards_of: entry.shown
  combine:
    phrase:
      en: "{cards_turned|the cards|the sums}"
      fr: "{cards_turned|les cartes|les sommes}"
      it: "{cards_turned|le carte|le somme}"
  setup:
    text:
      en: Deal all the cards. Everyone keeps theirs in a pile, face down.
      fr: On distribue toutes les cartes. Chacun garde les siennes en paquet, face cachée.
      it: Si distribuiscono tutte le carte. Ognuno tiene le sue in un mazzetto coperto.
    do:
      - deal: {to: pile}
  play:
    do:
      - turn_over: {who: players}
      - set: fighters = best(standing(players))
      - repeat:
          while: count(fighters) > 1 and any(cards_left > 0 for player in fighters)
          do: [battle]
      - if: count(fighters) == 1
        pick_up: {who: first(fighters)}
      - drop_out
  turn_over:
    title: {en: Turning cards over, fr: Retourner les cartes, it: Girare le carte}
    text:
      en: In each round, everyone turns {cards_turned|their top card|their top _ cards}.
      fr: À chaque tour, chacun retourne {cards_turned|la première carte|les _ premières cartes} de son paquet.
      it: A ogni turno, ognuno gira {cards_turned|la prima carta|le prime _ carte} del suo mazzetto.
    do:
      - move: shown to stake
      - move: top(pile, cards_turned) to shown
      - announce: cards_shown(shown)
  best:
    text:
      en: "Compare {combine}: {rank|the {highest_wins|highest|lowest}|the winner} takes every card on the table."
      fr: "On compare {combine} : {rank|le nombre le plus {highest_wins|grand|petit}|le gagnant} remporte toutes les cartes de la table."
      it: "Bisogna confrontare {combine}: {rank|il numero più {highest_wins|alto|basso}|chi vince} prende tutte le carte sul tavolo."
  battle:
    text:
      en: "Players who tie shout “{call}”. Each {face_down|turns|lays one card face down and turns|lays _ cards face down and turns} {cards_turned|another card|_ more cards}, and {rank|the {highest_wins|highest|lowest}|the winner} takes everything."
      fr: "Les joueurs à égalité crient « {call} ». Chacun {face_down|retourne|pose une carte face cachée et retourne|pose _ cartes face cachée et retourne} {cards_turned|une autre carte|_ autres cartes} : {rank|le nombre le plus {highest_wins|grand|petit}|le gagnant} remporte tout."
      it: "Chi è alla pari grida «{call}». Ognuno {face_down|gira|mette una carta coperta e gira|mette _ carte coperte e gira} {cards_turned|un’altra carta|altre _ carte}: {rank|il numero più {highest_wins|alto|basso}|chi vince} prende tutto."
    do:
      - announce: battle_started(fighters)
      - set: fighters = player for player in fighters if cards_left > 0
      - if: count(fighters) > 1
        then:
          - fight: {who: fighters}
          - set: fighters = best(standing(fighters))
  fight:
    do:
      - let: cards = top(pile, min(face_down, cards_left - cards_turned))
      - move: shown to stake
      - move: top(pile, count(cards)) to stake
      - if: cards
        announce: laid_face_down
      - turn_over
  pick_up:
    text:
      en: The winner of the round puts the cards under their pile.
      fr: Le gagnant du tour met les cartes sous son paquet.
      it: Chi vince il turno mette le carte sotto il suo mazzetto.
    do:
      - for_each:
          player: everyone
          do:
            - move: stake to winnings
            - move: shown to winnings
      - let: cards = winnings
      - mix_winnings
      - move: winnings under pile
      - if: cards
        announce: round_won
  mix_winnings:
    quiet: yes
    text:
      en: The cards won are shuffled before they go under the pile.
      fr: On mélange les cartes gagnées avant de les mettre sous le paquet.
      it: Le carte vinte si mescolano prima di metterle sotto il mazzetto.
    do:
      - shuffle: winnings
  drop_out:
    text:
      en: Whoever has no cards after a round is out.
      fr: Celui qui n’a plus de cartes à la fin d’un tour est éliminé.
      it: Chi resta senza carte alla fine di un turno è eliminato.
    do:
      - let: holders = player for player in players if cards_left > 0
      - out: players - (holders or fighters)
      - if: not holders
        stop: game
  game_over:
    text:
      en: The game ends when only one player is left.
      fr: La partie s’arrête quand il ne reste qu’un joueur.
      it: La partita finisce quando resta un solo giocatore.
    is: count(players) <= 1
  last_pick_up:
    when: game_ended
    if: count(players) == 1
    do:
      - pick_up: {who: players}
  cards_held:
    title: {en: Cards in the pile, fr: Cartes dans le paquet, it: Carte nel mazzetto}
    text:
      en: The player with the most cards wins.
      fr: Celui qui a le plus de cartes gagne.
      it: Vince chi ha più carte.
    score: cards_left
events:
  cards_shown:
    given: [cards, total = combine(cards) if cards_turned > 1 else 0]
    story:
      en: "{player} turns {cards}{cards_turned||: that makes {total}}."
      fr: "{player} retourne {cards}{cards_turned|| : cela fait {total}}."
      it: "{player} gira {cards}{cards_turned||: fa {total}}."
  battle_started:
    given: [tied]
    story: {en: "{tied} shout “{call}”", fr: "{tied} crient « {call} »", it: "{tied} gridano «{call}»"}
  laid_face_down:
    given: [cards]
    story:
      en: "{player} lays {cards|one card|_ cards} face down."
      fr: "{player} pose {cards|une carte|_ cartes} face cachée."
      it: "{player} mette {cards|una carta coperta|_ carte coperte}."
measures:
  battles:
    title: {en: Battles, fr: Batailles, it: Battaglie}
    when: battle_started
rulings:
  - en: A battle that ties is fought again, by those who tied in it.
    fr: Si une bataille finit à égalité, ceux qui sont à égalité en refont une.
    it: Se una battaglia finisce alla pari, chi è alla pari ne fa un’altra.
  - en: A fighter who is short of cards lays fewer face down, and keeps back what they need to turn. One with no card leaves the battle; if a single fighter is left, they take everything without laying.
    fr: Celui qui manque de cartes en pose moins face cachée et garde de quoi retourner. Celui qui n’en a plus quitte la bataille ; s’il ne reste qu’un joueur en bataille, il ramasse tout sans rien poser.
    it: Chi ha poche carte ne mette meno coperte e tiene quelle da girare. Chi non ne ha più lascia la battaglia; se resta uno solo, prende tutto senza mettere carte.
  - en: If no fighter has a card, the cards wait on the table for the next round’s winner. If nobody at all has cards, those last fighters tie. The last player in takes whatever is left.
    fr: Si aucun joueur en bataille n’a de carte, les cartes restent sur la table pour le gagnant du tour suivant. Si plus personne n’en a, ces joueurs sont ex æquo. Le dernier joueur en lice ramasse ce qui reste.
    it: Se in battaglia nessuno ha più carte, quelle sul tavolo vanno a chi vince il turno dopo. Se proprio nessuno ne ha, quei giocatori pareggiano. L’ultimo rimasto prende ciò che resta.
  - en: "{mix_winnings|The cards won are shuffled, because children scoop them up in any order.|}"
    fr: "{mix_winnings|Les cartes gagnées sont mélangées, car les enfants les ramassent en vrac.|}"
    it: "{mix_winnings|Le carte vinte si mescolano, perché i bambini le raccolgono alla rinfusa.|}"
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
