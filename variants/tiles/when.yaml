# docs/builder.md says what each word under `gives` promises.
format: 1
tiles: when
when:
  card-played:
    says: {en: when I lay a card, fr: quand je pose une carte, it: quando gioco una carta}
    hint: {en: Give a card a power, fr: Donne un pouvoir à une carte, it: Dai un potere a una carta}
    picture: 7d ↓
    uses: [card_played(card)]
    event: card_played
    gives: [card, me, laid, steps, in-play]
    instead:
      - uses: [card_played(card), next_player, player.pile]
        # Taking the centre may just have put players out.
        guard: player in players and count(players) > 1
        gives: [card, me, laid, steps, calm, turn, in-play]
      - uses: [card_played(card), next_player]
        gives: [card, me, laid, steps, calm, turn, in-play]
  choosing:
    says: {en: when I choose a card, fr: quand je choisis une carte, it: quando scelgo una carta}
    hint: {en: "What may I lay?", fr: "Qu’ai-je le droit de poser ?", it: "Che cosa posso giocare?"}
    picture: 2a 8d 5c ?
    uses: [may_play(card), player.hand]
    gives: [card, me, choosing, in-play]
  taking:
    says: {en: when I try to take with a card, fr: quand j’essaie de prendre avec une carte, it: quando provo a prendere con una carta}
    hint: {en: "What can it take?", fr: "Que peut-elle prendre ?", it: "Che cosa può prendere?"}
    picture: 6b → 6d
    uses: ["may_take(card, cards)"]
    gives: [card, taking, in-play]
  cannot-play:
    says: {en: when I cannot play, fr: quand je ne peux pas jouer, it: quando non posso giocare}
    hint: {en: "What do I do then?", fr: "Que dois-je faire alors ?", it: "Che cosa faccio allora?"}
    picture: 3a ✗
    uses: [player.hand, next_player]
    event: cannot_play
    gives: [me, blocked, steps, calm, turn, in-play]
  comparing:
    says: {en: when we compare the cards, fr: quand on compare les cartes, it: quando confrontiamo le carte}
    hint: {en: "Add, multiply, lowest wins…", fr: "Additionner, multiplier, le plus petit gagne…", it: "Sommare, moltiplicare, vince il più basso…"}
    picture: 3a < 8d
    uses: [best]
    gives: [comparing]
  card-compared:
    says: {en: when my card meets the others, fr: quand ma carte rencontre les autres, it: quando la mia carta sfida le altre}
    hint: {en: Make a card strong or weak, fr: Rends une carte forte ou faible, it: Rendi una carta forte o debole}
    picture: 0b ★ 10c
    uses: [worth(card), best]
    gives: [card, compared]
    instead:
      - uses: [worth(card)]
        without: [best]
        says: {en: when I count a card, fr: quand je compte une carte, it: quando conto una carta}
  tie:
    says: {en: when my card ties with another, fr: quand ma carte est à égalité avec une autre, it: quando la mia carta pareggia con un’altra}
    hint: {en: "Who wins a tie?", fr: "Qui gagne en cas d’égalité ?", it: "Chi vince in caso di parità?"}
    picture: 5d = 5a
    uses: [tie_break(card)]
    without: [trick]
    gives: [card, tie]
  round-won:
    says: {en: when I win a round, fr: quand je gagne un tour, it: quando vinco un turno}
    hint: {en: A prize or a forfeit, fr: Une récompense ou un gage, it: Un premio o una penitenza}
    picture: 9b 4a ★
    uses: [round_won(cards)]
    event: round_won
    guard: count(players) > 1
    gives: [cards, me, steps, calm, in-play]
    instead:
      - uses: [round_won(cards), trick]
        says: {en: when I take a trick, fr: quand je remporte un pli, it: quando faccio una presa}
        guard: "yes"
        gives: [cards, me, steps, calm, lead, in-play]
      - uses: [round_won(cards), next_player]
        says: {en: when I pick up the cards, fr: quand je ramasse les cartes, it: quando raccolgo le carte}
        gives: [cards, me, steps, calm, turn, in-play]
      - uses: ["cards_taken(card, cards)", next_player]
        says: {en: when I take cards from the table, fr: quand je prends des cartes sur la table, it: quando prendo carte dal tavolo}
        event: cards_taken
        guard: "yes"
        gives: [cards, me, steps, calm, turn, in-play]
  card-drawn:
    says: {en: when I draw a card, fr: quand je pioche une carte, it: quando pesco una carta}
    hint: {en: A lucky or unlucky card, fr: Une carte chance ou malchance, it: Una carta fortunata o sfortunata}
    picture: back → 4c
    uses: [card_drawn(card), player.hand]
    event: card_drawn
    gives: [card, me, steps, calm, in-play]
    instead:
      - uses: [card_drawn(card), player.hand, next_player]
        gives: [card, me, steps, calm, turn, in-play]
  my-turn:
    says: {en: when my turn begins, fr: quand mon tour commence, it: quando comincia il mio turno}
    hint: {en: Before I play, fr: Avant de jouer, it: Prima di giocare}
    picture: → ☺
    uses: [player.hand, next_player]
    event: turn_started
    gives: [me, steps, calm, turn, in-play]
  start:
    says: {en: at the start, fr: au début de la partie, it: all’inizio della partita}
    hint: {en: "Which cards, and how many?", fr: "Quelles cartes, et combien ?", it: "Quali carte, e quante?"}
    picture: back back back
    gives: [start]
  after:
    says: {en: "after {n|_ {unit}|_ {units}}", fr: "après {n|_ {unit}|_ {units}}", it: "dopo {n|_ {unit}|_ {units}}"}
    hint: {en: Stop early, fr: S’arrêter plus tôt, it: Fermarsi prima}
    picture: "#1 #2 #3 ■"
    blanks:
      n: {kind: count, only: [1..12, "15", "20", "25", "30", "40", "50", "100"]}
    if: length >= $n
    gives: [time-up]
  every:
    says: {en: "every {n} {units}", fr: "chaque fois qu’on a joué {n} {units}", it: "ogni {n} {units}"}
    hint: {en: A surprise for everyone, fr: Une surprise pour tout le monde, it: Una sorpresa per tutti}
    picture: "#1 #2 #3 ↻"
    uses: [player.hand, next_player]
    blanks:
      n: {kind: count, only: [2..12, "15", "20"]}
    event: turn_started
    if: length > 1 and (length - 1) % $n == 0
    gives: [steps, calm, turn]
  counting:
    says: {en: when I count a card at the end, fr: quand je compte une carte à la fin, it: quando conto una carta alla fine}
    hint: {en: "What is a card worth?", fr: "Combien vaut une carte ?", it: "Quanto vale una carta?"}
    picture: 5d = ¼
    gives: [card, counting]
  end:
    says: {en: at the end of the game, fr: à la fin de la partie, it: alla fine della partita}
    hint: {en: "More points, and who wins", fr: "Des points en plus, et qui gagne", it: "Punti in più, e chi vince"}
    picture: ★ +2
    gives: [end]
