format: 1
game: coverta
title: Coverta
text:
  en: Everyone follows two secret rules. Work out the others’ rules, and be the first with no cards.
  fr: Chacun suit deux règles secrètes. On devine celles des autres, pour être le premier à vider sa main.
  it: Ognuno segue due regole segrete. Si scoprono quelle degli altri, per restare per primi senza carte.
extends: [hands, turns]
deck: french
players: [4, 2, 3, 5, 6]
age: 9
skills: [logic, comparing, strategy]
zones:
  secret_rules:
    per: player
    seen_by: owner
    title: {en: the secret rules, fr: les règles secrètes, it: le regole segrete}
  open_rules:
    per: player
    seen_by: everyone
    title: {en: the face-up rules, fr: les règles dévoilées, it: le regole scoperte}
  row:
    per: player
    seen_by: everyone
    shown_as: grid
    title: {en: the row, fr: la ligne, it: la riga}
  first_card:
    seen_by: everyone
    title: {en: the first card, fr: la carte de départ, it: la carta di partenza}
  rule_stock:
    seen_by: nobody
    shown_as: pile
    title: {en: the rules to deal, fr: les règles à distribuer, it: le regole da distribuire}
  aside:
    seen_by: nobody
    shown_as: pile
    title: {en: the rules put aside, fr: les règles écartées, it: le regole messe da parte}
variables:
  last_laid:
    holds: card
    title: {en: Last card laid, fr: Dernière carte posée, it: Ultima carta giocata}
  banned:
    per: player
    holds: players
    title: {en: May no longer try here, fr: Ne peuvent plus essayer ici, it: Non possono più provare qui}
  idle_turns: 0
  laid_on: {per: card, holds: card}
  laid_by: {per: card, holds: player}
  column: {per: card, start: 0}
  evidence: {per: card, start: no}  # it is certain that the card obeys the rules of its row
  liable: {per: card, start: no}  # the owner of its row laid it, and claimed that it obeys
  token:
    per: card
    start: no
    title: {en: Token, fr: Jeton, it: Gettone}
notebook:
  rule_cards: rule_cards
  obeys: obeys
  secret: secret_rules
  open: open_rules
  laid: row
  laid_on: laid_on
  certain: evidence
  column: column
  last: last_laid
  memo:
    KS: rule_ks
    KH: rule_kh
    KC: rule_kc
    KD: rule_kd
    QS: rule_qs
    QH: rule_qh
    QC: rule_qc
    QD: rule_qd
    JS: rule_js
    JH: rule_jh
    JC: rule_jc
    JD: rule_jd
rules:
  # Setting up
  rule_cards: (KS, KH, KC, KD, QS, QH, QC, QD, JS, JH, JC, JD)
  hand_size: 4 if player_count == 6 else max(5, 9 - player_count)
  cards_needed: count(rule_cards) + hand_size * player_count + 1
  setup:
    text:
      en: The court cards are secret rules, which say what card may go on what. The number cards are played, and the ace counts 1.
      fr: Les figures sont des règles secrètes, qui disent quelle carte peut aller sur quelle autre. On joue avec les autres cartes, et l’as vaut 1.
      it: Le figure sono regole segrete, che dicono quale carta può andare su quale. Si gioca con le altre carte, e l’asso vale 1.
    do:
      - if: choose_own_rules
        then: [deal_three_rules]
        else: [deal_two_rules]
      - for_each: {player: players, do: [announce: rules_kept(secret_rules)]}
      - deal_hands
  choose_own_rules: player_count <= 4
  deal_three_rules:
    text:
      en: "{choose_own_rules|Deal three rule cards to each player, who keeps two in secret and puts the third aside unseen. Two rules that contradict each other may be kept, but then no card will ever obey both.|}"
      fr: "{choose_own_rules|On distribue trois règles à chacun, qui en garde deux en secret et écarte la troisième sans la montrer. On peut garder deux règles qui se contredisent, mais alors aucune carte ne respectera jamais les deux.|}"
      it: "{choose_own_rules|Si danno tre regole a testa; ognuno ne tiene due in segreto e mette da parte la terza senza mostrarla. Si possono tenere due regole che si contraddicono, ma allora nessuna carta le rispetterà mai entrambe.|}"
    do:
      - deal_rules: {packet: rule_cards, count: 3}
      - keep_two_rules: {who: players}
  deal_two_rules:
    text:
      en: "{choose_own_rules||Deal each player, in secret, one of the spade and heart rules, then one of the club and diamond rules. Put any others aside unseen.}"
      fr: "{choose_own_rules||On donne à chacun, en secret, une règle prise parmi les piques et les cœurs, puis une parmi les trèfles et les carreaux. S’il en reste, on les écarte sans les regarder.}"
      it: "{choose_own_rules||Si dà a ciascuno, in segreto, una regola tra quelle di picche e cuori, poi una tra quelle di fiori e quadri. Se ne restano, si mettono da parte senza guardarle.}"
    do:
      - deal_rules: (rule for rule in rule_cards if rule.in_first_pair)
      - deal_rules: (rule for rule in rule_cards if not rule.in_first_pair)
  deal_rules:
    given: [packet, count = 1]
    quiet: yes
    do:
      - move: packet to rule_stock
      - rule_out: {card: stock, where: card in packet}
      - rule_out: {card: rule_stock, where: card not in packet}
      - deal: {count: count, from: rule_stock, to: secret_rules}
      - move: rule_stock to aside
  keep_two_rules:
    quiet: yes
    do:
      - choose:
          ask: {en: "Which two rules do you keep?", fr: "Quelles sont les deux règles que tu gardes ?", it: "Quali due regole tieni?"}
          pair: groups(secret_rules, size=2)
      - move: secret_rules - pair to aside
  leaves_room:
    given: [pair, previous, cards]
    is: any(obeys(first(pair), card, previous) and obeys(last(pair), card, previous) for card in cards - previous)
  deal_hands:
    text:
      en: "Deal {hand_size|one number card|_ number cards} to each player, and turn one up. The rest are the stock.{lay| Laid cards stay in view in a grid, with a row for each player and a column for each round. Keep the list of the rules beside it.|}"
      fr: "On distribue {hand_size|une carte à nombre|_ cartes à nombre} à chacun et on en retourne une. Le reste forme la pioche.{lay| Les cartes posées restent visibles dans un tableau, avec une ligne par joueur et une colonne par tour de table. On garde la liste des règles à côté.|}"
      it: "Si {hand_size|distribuisce una carta numerica|distribuiscono _ carte numeriche} a testa e se ne scopre una. Le altre formano il mazzo.{lay| Le carte giocate restano in vista in una griglia, con una riga per giocatore e una colonna per ogni giro. Accanto si tiene l’elenco delle regole.|}"
    do:
      - deal: {count: hand_size, to: hand}
      - move: top(stock) to first_card
      - set: last_laid = top(first_card)
      - announce: turned_up(last_laid)

  # A turn
  turn:
    text:
      en: "On your turn, lay a card or draw one. You may draw even if you could lay.{draw_and_offer| If you draw, the others may guess your rules, and try a card in your place.|}"
      fr: "À son tour, on pose une carte ou on en pioche une. On peut piocher même si l’on pouvait poser.{draw_and_offer| Si on pioche, les autres peuvent deviner nos règles et essayer une carte à notre place.|}"
      it: "Al proprio turno si gioca una carta o se ne pesca una. Si può pescare anche se si potrebbe giocare.{draw_and_offer| Se si pesca, gli altri possono indovinare le regole e provare una carta al posto di chi è di turno.|}"
    quiet: yes
    do:
      - choose:
          ask: {en: "Lay a card, or draw.", fr: "Pose une carte, ou pioche.", it: "Gioca una carta, o pesca."}
          card: hand
          where: may_play(card)
          then: [lay: card]
          or: {draw: [draw_and_offer]}
  own_rules: secret_rules + open_rules
  looks_right:
    given: [card]
    is: all(obeys(rule, card, last_laid) for rule in own_rules)
  # `may_play(card, no)` asks whether a house rule lets the card through whatever the secret rules say.
  may_play:
    text:
      en: Your card must obey both your rules, when it is compared with the last card that anyone laid.
      fr: La carte doit respecter les deux règles du joueur, quand on la compare à la dernière carte posée sur la table.
      it: La carta deve rispettare tutte e due le regole del giocatore, confrontata con l’ultima carta giocata sul tavolo.
    given: [card, obeying = looks_right(card)]
    is: obeying
  nobody_slips: yes
  lay:
    given: [card]
    do:
      - if: not may_play(card, no)
        then:
          - set: card.liable = player == on_turn
          - set: card.evidence = player != on_turn or nobody_slips
      - set: card.laid_on = last_laid
      - set: card.laid_by = player
      - set: card.column = (length - 1) // player_count + 1
      - move: card to on_turn.row
      - if: card.evidence
        rule_out:
          rule: on_turn.secret_rules
          where: rule in rule_cards and not obeys(rule, card, last_laid)
      - set: last_laid = card
      - set: idle_turns = 0
      - announce: card_played
  draw_and_offer:
    text:
      en: After you draw, each other player, from your left, may pass or try any card in your place. This holds even when the stock is empty and you draw nothing.
      fr: Quand un joueur a pioché, chacun des autres, en partant de sa gauche, peut passer ou essayer n’importe quelle carte à sa place. Cela vaut aussi quand la pioche est vide et qu’il ne prend rien.
      it: Dopo che un giocatore ha pescato, ciascuno degli altri, a partire dalla sua sinistra, può passare o provare una carta qualsiasi al suo posto. Vale anche quando il mazzo è finito e non si pesca nulla.
    do:
      - let: drawn = last(stock, otherwise=none)
      - draw: 1
      - if: not drawn
        announce: nothing_drawn
      - for_each: {player: after(on_turn), where: player not in on_turn.banned, do: [try_or_pass]}
      - if: drawn in hand
        lay_drawn_card: drawn
  try_or_pass:
    do:
      - choose:
          ask: {en: "Try a card in their place, or pass.", fr: "Essaie une carte à sa place, ou passe.", it: "Prova una carta al suo posto, o passa."}
          card: hand
          where: may_play(card, yes)
          then: [judge: card]
          or: {pass: [announce: passed]}
  judge:
    text:
      en: "A try that obeys both your rules goes in your row, and your turn is over. Otherwise you show the guesser, alone, a rule card that it breaks, and the next player may try.{pay_for_wrong_try| A wrong guesser takes their card back, with two more taken blind from your hand, and may never try in your place again. A penalty never takes a player’s last card.|}"
      fr: "Si la carte essayée respecte les deux règles du joueur, elle va dans sa ligne et son tour est fini. Sinon, il montre à celui qui a essayé, et à lui seul, une règle qu’elle ne respecte pas, puis le suivant peut essayer.{pay_for_wrong_try| Celui qui s’est trompé reprend sa carte, en tire deux autres au hasard dans la main du joueur, et ne peut plus jamais essayer à sa place. Une pénalité ne prend jamais la dernière carte de quelqu’un.|}"
      it: "Se la carta provata rispetta le due regole del giocatore, va nella sua riga e il suo turno finisce. Altrimenti lui mostra, solo a chi ha provato, una regola che la carta non rispetta, e poi può provare il prossimo.{pay_for_wrong_try| Chi ha sbagliato riprende la sua carta, ne prende altre due a caso dalla mano del giocatore, e non può più provare al suo posto. Una penalità non toglie mai a nessuno l’ultima carta.|}"
    given: [card]
    do:
      - show: card to everyone
      - announce: card_tried(card, last_laid, on_turn)
      - let: broken = (rule for rule in on_turn.own_rules if not obeys(rule, card, last_laid))
      - if: not broken or may_play(card, no)
        then: [lay: card, stop: turn]
      - let: rule = first(rule for rule in rule_cards if rule in (broken - on_turn.secret_rules or broken))
      - show: rule to player
      - announce: try_refused(card, last_laid, on_turn)
      - announce: rule_shown(rule, on_turn)
      - if: not on_turn.has_broken(rule)
        then: [pay_for_wrong_try]
        else: [mislead: {card: card, rule: rule}]
  pay_for_wrong_try:
    do:
      - set: on_turn.banned = on_turn.banned + player
      - announce: guesser_banned(on_turn)
      - repeat:
          times: min(2, count(on_turn.hand) - 1)
          do:
            - pick: {card: on_turn.hand}
            - move: card to hand
            - announce: card_taken(card, on_turn)
  lay_drawn_card:
    text:
      en: If no try was right and you still hold the card that you drew, you may lay it, if it obeys your rules, or pass.
      fr: Si aucun essai n’a réussi et que le joueur a encore la carte piochée, il peut la poser, si elle respecte ses règles, ou passer.
      it: Se nessuna prova è riuscita e il giocatore ha ancora la carta pescata, può giocarla, se rispetta le sue regole, o passare.
    given: [drawn]
    do:
      - choose:
          ask: {en: "Lay the card that you drew, or pass.", fr: "Pose la carte que tu as piochée, ou passe.", it: "Gioca la carta che hai pescato, o passa."}
          card: drawn
          where: may_play(card)
          then: [lay: card]
          or: {pass: [announce: passed]}

  # Breaking your own rules
  is_breach:
    given: [card, rule]
    is: card.liable and not card.token and not obeys(rule, card, card.laid_on)
  has_broken:
    given: [rules]
    is: any(is_breach(card, rule) for card in row for rule in rules)
  pay_for_breaches:
    text:
      en: A player who breaks their own rule is found out when that rule card is shown. Then each card that its owner laid against it gets a token, if it has none, and the rule stays face up. For each new token, whoever saw the breach gives the offender two cards of their choice, but never their last.
      fr: Celui qui enfreint sa propre règle est découvert quand elle est montrée. On met alors un jeton sur chaque carte sans jeton que son propriétaire a posée sans la respecter, et la règle reste visible. Pour chaque nouveau jeton, celui qui a vu la faute donne au fautif deux cartes de son choix, mais jamais sa dernière.
      it: Chi viola una sua regola viene scoperto quando la si mostra. Allora si mette un gettone su ogni carta senza gettone che il proprietario ha giocato violandola, e la regola resta scoperta. Per ogni nuovo gettone, chi ha visto la violazione dà al colpevole due carte a scelta, ma mai la sua ultima.
    given: [shown, witness]
    do:
      - for_each: {rule: rule_cards, where: rule in shown, do: [give_tokens: {rule: rule, witness: witness}]}
  mislead:
    text:
      en: If you had yourself broken the rule that you show, with a card that bears no token, the guesser was misled and suffers nothing. You take the tried card into your hand, unless it is their last, and pay them for the breach.
      fr: Si le joueur avait lui-même enfreint la règle qu’il montre, avec une carte sans jeton, celui qui a essayé a été trompé et ne subit rien. Le joueur prend la carte essayée dans sa main, sauf si c’est la dernière de l’autre, et paie pour sa faute.
      it: Se il giocatore aveva violato lui stesso la regola che mostra, con una carta senza gettone, chi ha provato è stato ingannato e non subisce nulla. Il giocatore prende in mano la carta provata, a meno che sia l’ultima dell’altro, e paga per la violazione.
    given: [card, rule]
    do:
      - announce: guesser_misled(on_turn)
      - if: count(hand) > 1
        then:
          - announce: tried_card_kept(card, on_turn)
          - move: card to on_turn.hand
      - pay_for_breaches: {who: on_turn, shown: rule, witness: player}
  give_tokens:
    given: [rule, witness]
    do:
      - for_each:
          card: row
          where: is_breach(card, rule)
          do:
            - if: rule in secret_rules
              move: rule to open_rules
            - set: card.token = yes
            - announce: breach_found(card, card.laid_on, rule, witness)
            - if: count(witness.hand) > 1
              give_cards: {who: witness, offender: player}
  give_cards:
    given: [offender]
    do:
      - choose:
          ask: {en: "What do you give as a penalty?", fr: "Que donnes-tu comme pénalité ?", it: "Che cosa dai come penalità?"}
          cards: groups(hand, size=min(2, count(hand) - 1))
      - move: cards to offender.hand
      - announce: cards_given

  # The end
  going_out:
    when: card_played
    if: not hand
    priority: 1000
    do:
      - show_rules
      - pay_for_breaches: {shown: own_rules, witness: next(player)}
      - if: not hand
        stop: game
  show_rules:
    do:
      - show: own_rules to everyone
      - announce: rules_shown(own_rules)
  count_idle_turn:
    when: turn_started
    if: not stock
    do: [add: 1 to idle_turns]
  game_over:
    text:
      en: Whoever lays their last card, as a try too, shows both rules to everyone. The player on their left checks their row, and any breach is paid for. If their hand is still empty, they win; otherwise play goes on. The game also ends when all the players, one after another, have begun a turn with the stock empty, and no card has been laid. Then everyone shows their rules.
      fr: Celui qui pose sa dernière carte, même à la place d’un autre, montre ses deux règles à tous. Son voisin de gauche vérifie sa ligne, et chaque faute se paie. Si sa main est toujours vide, il gagne ; sinon la partie continue. La partie s’arrête aussi quand tous les joueurs, l’un après l’autre, ont commencé leur tour avec la pioche vide sans qu’aucune carte soit posée. Chacun montre alors ses règles.
      it: Chi gioca l’ultima carta, anche al posto di un altro, mostra a tutti le sue due regole. Il vicino di sinistra controlla la sua riga, e ogni violazione si paga. Se la sua mano è ancora vuota, vince; altrimenti si continua. La partita finisce anche quando tutti, uno dopo l’altro, hanno iniziato il turno con il mazzo vuoto senza che sia stata giocata una carta. Allora ognuno mostra le sue regole.
    is: idle_turns >= count(players) or any(not hand for player in players)
  all_show_rules:
    when: game_ended
    if: all(count(hand) > 0 for player in players)
    do: [show_rules: {who: players}]
  cards_held:
    title: {en: Cards left in hand, fr: Cartes restées en main, it: Carte rimaste in mano}
    score: count(hand)
  winners:
    text:
      en: "{plain_score|The fewest cards win|Points count against a player: the lowest score wins}, among the players who have no breach without a token. If there is no such player, everyone ties."
      fr: "Parmi ceux qui n’ont aucune faute sans jeton, {plain_score|celui qui a le moins de cartes gagne|le plus petit score gagne : les points sont donc des pénalités}. S’il n’y en a aucun, tout le monde est à égalité."
      it: "Tra chi non ha violazioni senza gettone, {plain_score|vince chi ha meno carte|vince il punteggio più basso: i punti sono quindi penalità}. Se non c’è nessuno così, pareggiano tutti."
    is: with_lowest(player.score for player in players if not has_broken(own_rules)) or players

  # What each rule card means. Its phrase goes on the memo.
  obeys:
    given: [rule, card, previous]
    is: >-
      rule_ks(card, previous) if rule == KS else
      rule_kh(card, previous) if rule == KH else
      rule_kc(card, previous) if rule == KC else
      rule_kd(card, previous) if rule == KD else
      rule_qs(card, previous) if rule == QS else
      rule_qh(card, previous) if rule == QH else
      rule_qc(card, previous) if rule == QC else
      rule_qd(card, previous) if rule == QD else
      rule_js(card, previous) if rule == JS else
      rule_jh(card, previous) if rule == JH else
      rule_jc(card, previous) if rule == JC else
      rule_jd(card, previous) if rule == JD else
      yes
  rule_ks:
    text: {en: "With {KS}, the new card {rule_ks}.", fr: "Avec {KS}, la nouvelle carte {rule_ks}.", it: "Con {KS}, la nuova carta {rule_ks}."}
    phrase:
      en: is at least as high as the last one
      fr: est supérieure ou égale à la précédente
      it: è maggiore o uguale alla precedente
    given: [card, previous]
    is: card.value >= previous.value
  rule_kh:
    text: {en: "With {KH}, the new card {rule_kh}.", fr: "Avec {KH}, la nouvelle carte {rule_kh}.", it: "Con {KH}, la nuova carta {rule_kh}."}
    phrase:
      en: is at most as high as the last one
      fr: est inférieure ou égale à la précédente
      it: è minore o uguale alla precedente
    given: [card, previous]
    is: card.value <= previous.value
  rule_kc:
    text: {en: "With {KC}, the new card {rule_kc}.", fr: "Avec {KC}, la nouvelle carte {rule_kc}.", it: "Con {KC}, la nuova carta {rule_kc}."}
    phrase:
      en: is in the same half (1 to 5, or 6 to 10)
      fr: est dans la même moitié (de 1 à 5, ou de 6 à 10)
      it: è nella stessa metà (da 1 a 5, o da 6 a 10)
    given: [card, previous]
    is: card.is_low == previous.is_low
  rule_kd:
    text: {en: "With {KD}, the new card {rule_kd}.", fr: "Avec {KD}, la nouvelle carte {rule_kd}.", it: "Con {KD}, la nuova carta {rule_kd}."}
    phrase:
      en: is in the other half (1 to 5, or 6 to 10)
      fr: est dans l’autre moitié (de 1 à 5, ou de 6 à 10)
      it: è nell’altra metà (da 1 a 5, o da 6 a 10)
    given: [card, previous]
    is: card.is_low != previous.is_low
  rule_qs:
    text: {en: "With {QS}, the new card {rule_qs}.", fr: "Avec {QS}, la nouvelle carte {rule_qs}.", it: "Con {QS}, la nuova carta {rule_qs}."}
    phrase:
      en: has the same colour (black or red)
      fr: a la même couleur (noir ou rouge)
      it: ha lo stesso colore (nero o rosso)
    given: [card, previous]
    is: card.colour == previous.colour
  rule_qh:
    text: {en: "With {QH}, the new card {rule_qh}.", fr: "Avec {QH}, la nouvelle carte {rule_qh}.", it: "Con {QH}, la nuova carta {rule_qh}."}
    phrase:
      en: has the other colour (black or red)
      fr: a l’autre couleur (noir ou rouge)
      it: ha l’altro colore (nero o rosso)
    given: [card, previous]
    is: card.colour != previous.colour
  rule_qc:
    text: {en: "With {QC}, the new card {rule_qc}.", fr: "Avec {QC}, la nouvelle carte {rule_qc}.", it: "Con {QC}, la nuova carta {rule_qc}."}
    phrase:
      en: is in the same pair of suits (spades and hearts, or clubs and diamonds)
      fr: est dans la même paire de familles (pique et cœur, ou trèfle et carreau)
      it: è nella stessa coppia di semi (picche e cuori, o fiori e quadri)
    given: [card, previous]
    is: card.in_first_pair == previous.in_first_pair
  rule_qd:
    text: {en: "With {QD}, the new card {rule_qd}.", fr: "Avec {QD}, la nouvelle carte {rule_qd}.", it: "Con {QD}, la nuova carta {rule_qd}."}
    phrase:
      en: is in the other pair of suits (spades and hearts, or clubs and diamonds)
      fr: est dans l’autre paire de familles (pique et cœur, ou trèfle et carreau)
      it: è nell’altra coppia di semi (picche e cuori, o fiori e quadri)
    given: [card, previous]
    is: card.in_first_pair != previous.in_first_pair
  rule_js:
    text: {en: "With {JS}, the new card {rule_js}.", fr: "Avec {JS}, la nouvelle carte {rule_js}.", it: "Con {JS}, la nuova carta {rule_js}."}
    phrase:
      en: is in the same group (the multiples of 3 or 4, which are 3, 4, 6, 8 and 9, or the other numbers)
      fr: est dans le même groupe (les multiples de 3 ou de 4, soit 3, 4, 6, 8 et 9, ou les autres nombres)
      it: è nello stesso gruppo (i multipli di 3 o di 4, cioè 3, 4, 6, 8 e 9, o gli altri numeri)
    given: [card, previous]
    is: card.is_multiple == previous.is_multiple
  rule_jh:
    text: {en: "With {JH}, the new card {rule_jh}.", fr: "Avec {JH}, la nouvelle carte {rule_jh}.", it: "Con {JH}, la nuova carta {rule_jh}."}
    phrase:
      en: is in the other group (the multiples of 3 or 4, which are 3, 4, 6, 8 and 9, or the other numbers)
      fr: est dans l’autre groupe (les multiples de 3 ou de 4, soit 3, 4, 6, 8 et 9, ou les autres nombres)
      it: è nell’altro gruppo (i multipli di 3 o di 4, cioè 3, 4, 6, 8 e 9, o gli altri numeri)
    given: [card, previous]
    is: card.is_multiple != previous.is_multiple
  rule_jc:
    text: {en: "With {JC}, the new card {rule_jc}.", fr: "Avec {JC}, la nouvelle carte {rule_jc}.", it: "Con {JC}, la nuova carta {rule_jc}."}
    phrase:
      en: has the same parity (even or odd)
      fr: a la même parité (pair ou impair)
      it: ha la stessa parità (pari o dispari)
    given: [card, previous]
    is: card.is_even == previous.is_even
  rule_jd:
    text: {en: "With {JD}, the new card {rule_jd}.", fr: "Avec {JD}, la nouvelle carte {rule_jd}.", it: "Con {JD}, la nuova carta {rule_jd}."}
    phrase:
      en: has the other parity (even or odd)
      fr: a l’autre parité (pair ou impair)
      it: ha l’altra parità (pari o dispari)
    given: [card, previous]
    is: card.is_even != previous.is_even
  is_low: {given: [card], is: card.value <= 5}
  in_first_pair: {given: [card], is: card.suit == spades or card.suit == hearts}
  is_multiple: {given: [card], is: card.value % 3 == 0 or card.value % 4 == 0}
  is_even: {given: [card], is: card.value % 2 == 0}

  # What a careful player works out
  test_cards: (AS, "2H", "3C", "4D", "5H", "6C", "7D", "8S", "9S", "10H")
  safe_try:
    given: [card]
    is: all(obeys(rule, card, last_laid) for rule in could_be_in(on_turn.secret_rules) + on_turn.open_rules)
strategies:
  casual:
    keep_two_rules:
      pair: count(leaves_room(pair, previous, test_cards) for previous in test_cards)
    turn: {card: 1, draw: 0}
    try_or_pass: {card: 1 if safe_try(card) else -1, pass: 0}
    lay_drawn_card: {card: 1, pass: 0}
words:
  draw: {en: draw, fr: piocher, it: pesco}
  pass: {en: pass, fr: passer, it: passo}
events:
  rules_kept:
    given: [cards]
    story:
      en: "{player} keeps {cards} as secret rules."
      fr: "{player} garde {cards} comme règles secrètes."
      it: "{player} tiene {cards} come regole segrete."
  turned_up:
    given: [card]
    story:
      en: The cards are dealt, and the first card up is {card}.
      fr: Les cartes sont distribuées, et on retourne {card}.
      it: Le carte sono distribuite, e si scopre {card}.
  nothing_drawn:
    story:
      en: "{player} wants to draw, but the stock is empty."
      fr: "{player} veut piocher, mais la pioche est vide."
      it: "{player} vuole pescare, ma il mazzo è finito."
  passed:
    story: {en: "{player} passes.", fr: "{player} passe.", it: "{player} passa."}
  card_tried:
    given: [card, previous, owner]
    story:
      en: "{player} tries {card} for {owner}."
      fr: "{player} essaie {card} pour {owner}."
      it: "{player} prova {card} per {owner}."
  try_refused:
    given: [card, previous, owner]
    story:
      en: "{owner} says no: {card} may not go on {previous}."
      fr: "{owner} refuse : {card} ne va pas sur {previous}."
      it: "{owner} dice di no: {card} non va dopo {previous}."
  rule_shown:
    given: [rule, owner]
    seen_by: player + owner
    story:
      en: "{owner} shows {rule}, which only {player} may see."
      fr: "{owner} montre {rule}, que seul {player} peut voir."
      it: "{owner} mostra {rule}, che solo {player} può vedere."
  guesser_banned:
    given: [owner]
    story:
      en: "{player} may no longer try for {owner}."
      fr: "{player} ne peut plus essayer pour {owner}."
      it: "{player} non può più provare per {owner}."
  card_taken:
    given: [card, owner]
    seen_by: player + owner
    story:
      en: "{player} picks blind from {owner}’s hand, and gets {card}."
      fr: "{player} tire au hasard dans la main de {owner}, et obtient {card}."
      it: "{player} pesca a caso dalla mano di {owner}, e prende {card}."
  guesser_misled:
    given: [owner]
    story:
      en: "But {owner} has broken that very rule, so {player} is not to blame."
      fr: "Mais {owner} a enfreint cette même règle : {player} n’y est pour rien."
      it: "Ma {owner} ha violato proprio quella regola, quindi {player} non ha colpa."
  tried_card_kept:
    given: [card, owner]
    story: {en: "{owner} must keep {card}.", fr: "{owner} doit garder {card}.", it: "{owner} deve tenere {card}."}
  breach_found:
    given: [card, previous, rule, witness]
    story:
      en: "{witness} sees that {player} had no right to lay {card} on {previous}, with {rule} as a rule. The card gets a token."
      fr: "{witness} voit que {player} n’avait pas le droit de poser {card} sur {previous}, avec {rule} pour règle. La carte reçoit un jeton."
      it: "{witness} vede che {player} non poteva giocare {card} dopo {previous}, con {rule} come regola. La carta riceve un gettone."
  cards_given:
    given: [cards, offender]
    seen_by: player + offender
    story:
      en: "{player} gives the penalty, and {offender} receives {cards}."
      fr: "{player} donne la pénalité, et {offender} reçoit {cards}."
      it: "{player} dà la penalità, e {offender} riceve {cards}."
  rules_shown:
    given: [cards]
    story:
      en: "{player} shows both rules: {cards}."
      fr: "{player} montre ses deux règles : {cards}."
      it: "{player} mostra le sue due regole: {cards}."
measures:
  cards_drawn:
    title: {en: Cards drawn, fr: Cartes piochées, it: Carte pescate}
    when: card_drawn
  right_tries:
    title: {en: Right tries, fr: Essais réussis, it: Prove riuscite}
    when: card_played
    if: player != on_turn
  wrong_tries:
    title: {en: Wrong tries, fr: Essais ratés, it: Prove sbagliate}
    when: try_refused
  breaches_found:
    title: {en: Breaches found, fr: Fautes découvertes, it: Violazioni scoperte}
    when: breach_found
  cards_laid:
    title: {en: Cards laid, fr: Cartes posées, it: Carte giocate}
    when: card_played
rulings:
  - en: A tried card is seen by everyone. If it is right, it goes in the row of the player whose turn it is, and it is never anyone’s breach. A draw says nothing about a player’s rules.
    fr: Tout le monde voit la carte essayée. Si elle convient, elle va dans la ligne de celui dont c’est le tour, et ce n’est jamais la faute de personne. Piocher ne dit rien des règles d’un joueur.
    it: Tutti vedono la carta provata. Se è giusta, va nella riga di chi è di turno, e non è mai una violazione per nessuno. Pescare non dice nulla sulle regole di un giocatore.
  - en: "When a try breaks both rules, show one that is already face up. Otherwise show the first in this order: kings, queens, jacks; then spades, hearts, clubs, diamonds."
    fr: "Si un essai enfreint les deux règles, on en montre une qui est déjà visible. Sinon, on montre la première dans cet ordre : rois, dames, valets ; puis pique, cœur, trèfle, carreau."
    it: "Se una prova viola tutte e due le regole, se ne mostra una già scoperta. Altrimenti si mostra la prima in quest’ordine: re, donne, fanti; poi picche, cuori, fiori, quadri."
  - en: The two cards of a wrong try are taken blind, and may include the one just drawn. The ban lasts the whole game, and a banned player is not asked.
    fr: Les deux cartes d’un essai raté sont tirées au hasard, et celle qui vient d’être piochée peut en faire partie. L’interdiction dure toute la partie, et on ne demande plus rien à ce joueur.
    it: Le due carte di una prova sbagliata si prendono a caso, e tra loro può esserci quella appena pescata. Il divieto dura tutta la partita, e a quel giocatore non si chiede più nulla.
  - en: A player who still holds the drawn card is asked about it even if it breaks their rules, so that the question gives nothing away.
    fr: À celui qui a encore la carte piochée, on demande s’il la pose même si elle enfreint ses règles, pour que la question ne trahisse rien.
    it: A chi ha ancora la carta pescata si chiede se vuole giocarla anche quando viola le sue regole, così la domanda non rivela nulla.
  - en: A penalty never takes or gives a player’s last card, not even that of a misled guesser. Otherwise most games would be won by being robbed.
    fr: Une pénalité ne prend ni ne donne jamais la dernière carte d’un joueur, même s’il a été trompé. Sinon, on gagnerait le plus souvent en se faisant dépouiller.
    it: Una penalità non prende né dà mai l’ultima carta di un giocatore, nemmeno se è stato ingannato. Altrimenti si vincerebbe quasi sempre facendosi portare via le carte.
  - en: Breaches are noticed whenever the rule is shown, and only then, by the guesser or else by the player on the offender’s left. Each card costs one penalty, even if it breaks both rules. Only the rule for which a token is given stays face up.
    fr: Les fautes sont remarquées chaque fois que la règle est montrée, et seulement alors, par celui qui a essayé ou sinon par le voisin de gauche du fautif. Chaque carte coûte une pénalité, même si elle enfreint les deux règles. Seule la règle qui a valu un jeton reste visible.
    it: Le violazioni si notano ogni volta che la regola viene mostrata, e solo allora, da chi ha provato o altrimenti dal vicino di sinistra del colpevole. Ogni carta costa una penalità, anche se viola tutte e due le regole. Resta scoperta solo la regola che è costata un gettone.
  - en: A player whose hand is still empty after their penalties wins all the same.
    fr: Celui dont la main est encore vide après ses pénalités gagne quand même.
    it: Chi ha ancora la mano vuota dopo le penalità vince lo stesso.
  - en: With the stock empty, a whole round with no card laid ends the game, even if someone could have laid.
    fr: Quand la pioche est vide, un tour de table sans carte posée termine la partie, même si quelqu’un pouvait poser.
    it: A mazzo finito, un giro intero senza carte giocate chiude la partita, anche se qualcuno poteva giocare.
credit:
  en: Coverta is a game by Carlos Martin. The wording and drawings are ours, and we are not affiliated with its author.
  fr: Coverta est un jeu de Carlos Martin. Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à son auteur.
  it: Coverta è un gioco di Carlos Martin. Testi e disegni sono nostri, e non siamo affiliati al suo autore.
