format: 1
variant: penalty-cards
for: [un-deux-trois]
title: {en: Penalty cards, fr: Cartes à payer, it: Carte da pagare}
text:
  en: A 1, a 2 or a 3 makes the next player lay that many cards.
  fr: Un 1, un 2 ou un 3 oblige le joueur suivant à poser autant de cartes.
  it: Un 1, un 2 o un 3 obbliga il giocatore seguente a mettere altrettante carte.
age: 6
skills: [counting]
variables:
  creditor: {holds: player}
  owed:
    start: 0
    title: {en: Cards owed, fr: Cartes à payer, it: Carte da pagare}
add:
  penalty:
    given: [card]
    text:
      en: The 1, the 2 and the 3 are penalty cards, which cost that many cards.
      fr: Le 1, le 2 et le 3 font payer une, deux et trois cartes.
      it: L’1, il 2 e il 3 fanno pagare una, due e tre carte.
    is: card.value if card.value <= 3 else 0
  demand:
    text:
      en: When you lay a penalty card, the next player owes you what it costs.
      fr: Quand on pose une carte qui fait payer, le joueur suivant doit ce nombre de cartes.
      it: Quando si mette una carta che fa pagare, il giocatore seguente deve quel numero di carte.
    when: card_played
    if: table and penalty(card) > 0
    do:
      - set: creditor = player
      - set: owed = penalty(card)
      - announce: payment_demanded(next(player), owed)
  pay:
    text:
      en: Lay the cards that you owe one by one. If one is a penalty card, stop, and the next player owes you instead. If none is, or you run out, the player you owed takes the centre.
      fr: "On pose une à une les cartes qu’on doit. Si l’une d’elles fait payer, on s’arrête : c’est au suivant de payer. Sinon, ou si on n’a pas assez de cartes, celui à qui on les devait ramasse le tas."
      it: "Le carte dovute si mettono una alla volta. Se una fa pagare, ci si ferma: tocca al seguente pagare. Altrimenti, o se le carte non bastano, chi doveva essere pagato prende le carte al centro."
    when: card_played
    if: creditor and penalty(card) == 0
    quiet: yes
    do:
      - add: -1 to owed
      - set: next_player = player
      - if: owed == 0
        pick_up: {who: creditor}
  cancel_debt:
    when: round_won
    quiet: yes
    do: [set: creditor = nobody, set: owed = 0]
except:
  when_blocked:
    if: creditor
    text:
      en: A player who owes a card and has none is out, and the debt does not pass on.
      fr: Celui qui doit payer et n’a plus de carte est éliminé, et personne ne paie à sa place.
      it: Chi deve pagare e non ha più carte è eliminato, e nessuno paga al suo posto.
    do: [out: player, turn_to: creditor, pick_up]
events:
  payment_demanded:
    given: [debtor, count]
    story:
      en: "{debtor} owes {count|one card|_ cards}."
      fr: "{debtor} doit {count|une carte|_ cartes}."
      it: "{debtor} deve pagare {count|una carta|_ carte}."
rulings:
  - en: "{may_slap|A slap comes first and cancels the debt.|}"
    fr: "{may_slap|La tape passe avant tout et annule la dette.|}"
    it: "{may_slap|La manata viene prima e cancella il debito.|}"
  - en: A debtor who must lay and cannot is out. The player owed takes the centre, and the debt never passes on.
    fr: Celui qui ne peut pas finir de payer est éliminé. Le joueur à qui il devait des cartes ramasse le tas, et la dette ne passe jamais au suivant.
    it: Chi non riesce a finire di pagare è eliminato. Chi doveva essere pagato prende le carte al centro, e il debito non passa mai a un altro.
