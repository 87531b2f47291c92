format: 1
variant: steal
for: [coverta]
title: {en: Steal a turn, fr: Voler un tour, it: Rubare il turno}
text:
  en: At the start of each turn, every opponent who is not banned may offer a card face down. Those who offer one then race the player whose turn it is. If an opponent is the quickest, their card is judged as a try. If it is right, it uses up the turn. If it is wrong, the penalty applies and the player takes their turn.
  fr: Au début de chaque tour, chaque adversaire qui a encore le droit d’essayer peut proposer une carte, face cachée. Ceux qui l’ont fait font la course avec le joueur dont c’est le tour. Si un adversaire est le plus rapide, sa carte est jugée comme un essai. Si elle convient, le tour est fini ; sinon la pénalité s’applique et le joueur joue son tour.
  it: All’inizio di ogni turno, ogni avversario che può ancora provare può offrire una carta coperta. Chi lo fa gareggia in velocità con il giocatore di turno. Se il più veloce è un avversario, la sua carta si giudica come una prova. Se è giusta, il turno finisce; se è sbagliata, si applica la penalità e il giocatore fa il suo turno.
age: 10
skills: [logic, strategy]
zones:
  offer:
    per: player
    seen_by: owner
    title: {en: the card offered, fr: la carte proposée, it: la carta offerta}
  quickest_offer:
    seen_by: everyone
    title: {en: the quickest card, fr: la carte la plus rapide, it: la carta più veloce}
except:
  turn:
    if: after(player) - banned
    priority: 100
    do:
      - for_each: {player: players - on_turn - on_turn.banned, do: [offer_or_pass]}
      - if: any(count(offer) > 0 for player in players)
        then: [race_for_turn]
      - turn
add:
  offer_or_pass:
    quiet: yes
    do:
      - choose:
          ask:
            en: Offer a card to steal the turn, or pass.
            fr: Propose une carte pour voler le tour, ou passe.
            it: Offri una carta per rubare il turno, o passa.
          card: hand
          where: may_play(card, yes)
          then: [move: card to offer, announce: card_offered]
          or: {pass: []}
  race_for_turn:
    quiet: yes
    do:
      - race: {quickest: players, where: quickest == on_turn or quickest.offer}
      - move: quickest.offer to quickest_offer
      - for_each: {player: players, do: [move: offer to hand]}
      - for_each:
          card: quickest_offer
          do:
            - move: card to quickest.hand
            - judge: {who: quickest, card: card}
events:
  card_offered:
    story:
      en: "{player} offers a card face down, to steal the turn."
      fr: "{player} propose une carte face cachée, pour voler le tour."
      it: "{player} offre una carta coperta, per rubare il turno."
strategies:
  casual:
    offer_or_pass: {card: 1 if safe_try(card) else -1, pass: 0}
rulings:
  - en: There is one race a turn, and every racer is equally likely to win it. A stolen turn counts as a turn.
    fr: Il y a une seule course par tour, et chacun a la même chance de la gagner. Un tour volé compte comme un tour.
    it: C’è una sola gara per turno, e tutti hanno la stessa probabilità di vincerla. Un turno rubato conta come un turno.
  - en: Everyone sees who offers a card, but not which. The slower offers go back unseen.
    fr: On voit qui propose une carte, mais pas laquelle. Les cartes trop lentes sont reprises sans être vues.
    it: Si vede chi offre una carta, ma non quale. Le carte troppo lente tornano in mano senza essere viste.
departures:
  - en: In the original, a turn can be stolen as soon as the previous player draws. Here the chance comes once, at the start of every turn.
    fr: Dans le jeu d’origine, on peut voler un tour dès que le joueur précédent pioche. Ici, l’occasion se présente une fois, au début de chaque tour.
    it: Nel gioco originale si può rubare un turno appena il giocatore precedente pesca. Qui l’occasione c’è una volta sola, all’inizio di ogni turno.
