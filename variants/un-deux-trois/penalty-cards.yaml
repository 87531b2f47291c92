format: 1
variant: penalty-cards
for: [un-deux-trois]
title: Penalty cards
text: A 1, a 2 or a 3 makes the next player lay that many cards.
age: 6
skills: [counting]
variables:
  creditor: {holds: player}
  owed:
    start: 0
    title: Cards owed
add:
  penalty:
    given: [card]
    text: The 1, the 2 and the 3 are penalty cards, which cost that many cards.
    is: card.value if card.value in (1, 2, 3) else 0
  demand:
    text: When you lay a penalty card, the next player owes you what it costs.
    when: card_played
    if: table and penalty(card) > 0
    do:
      - set: creditor = player
      - set: owed = penalty(card)
      - announce: payment_demanded(next(player), owed)
  pay:
    text: Lay the cards that you owe one by one. If one is a penalty card, stop, and the next player owes you instead. If none is, or you run out, the player you owed takes the centre.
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
    text: A player who owes a card and has none is out, and the debt does not pass on.
    do: [out: player, turn_to: creditor, pick_up]
allow:
  centre_can_be_won:
    if: any(penalty(card) > 0 for card in deck)
    text: {otherwise: ""}
checks:
  has_penalty_cards:
    is: usual_cards or any(penalty(card) > 0 for card in deck)
    text: None of these cards is a penalty card. Choose other cards, or other rules.
events:
  payment_demanded:
    given: [debtor, count]
    story:
      if count is one: "{debtor} owes one card."
      otherwise: "{debtor} owes {count} cards."
rulings:
  - if may_slap: A slap comes first and cancels the debt.
  - A debtor who must lay and cannot is out. The player owed takes the centre, and the debt never passes on.
