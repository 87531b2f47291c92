format: 1
game: coverta
title: Coverta
text: Everyone follows two secret rules. Work out the others’ rules, and be the first with no cards.
extends:
  - shedding: {laid_to: on_turn.row, idle_if: not stock, drawing_unblocks: no}
deck: french
players: [4, 2, 3, 5, 6]
age: 9
skills: [logic, comparing, strategy]
zones:
  secret_rules: {per: player, seen_by: owner, title: the secret rules}
  open_rules: {per: player, seen_by: everyone, title: the face-up rules}
  row: {per: player, seen_by: everyone, shown_as: grid, title: the row}
  first_card: {seen_by: everyone, title: the first card}
  rule_stock: {seen_by: nobody, shown_as: pile, title: the rules to deal}
  aside: {seen_by: nobody, shown_as: pile, title: the rules put aside}
variables:
  last_laid: {holds: card, title: Last card laid}
  banned: {per: player, holds: players, title: May no longer try here}
  laid_on: {per: card, holds: card}
  laid_by: {per: card, holds: player}
  column: {per: card, start: 0}
  evidence: {per: card, start: no}  # it is certain that the card obeys the rules of its row
  liable: {per: card, start: no}  # the owner of its row laid it, and claimed that it obeys
  token: {per: card, start: no, title: Token}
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
rules:
  # Setting up
  rule_cards: (KS, KH, KC, KD, QS, QH, QC, QD, JS, JH, JC, JD)
  hand_size: 4 if player_count == 6 else max(5, 9 - player_count)
  cards_needed: count(rule_cards) + hand_size * player_count + 1
  setup:
    text: The court cards are secret rules, which say what card may go on what. The number cards are played, and the ace counts 1.
    do:
      - if: choose_own_rules
        then: [deal_three_rules]
        else: [deal_two_rules]
      - for_each: {player: players, do: [announce: rules_kept(secret_rules)]}
      - deal_hands
  choose_own_rules: player_count <= 4
  deal_three_rules:
    text:
      if choose_own_rules: Deal three rule cards to each player, who keeps two in secret and puts the third aside unseen. Two rules that contradict each other may be kept, but then no card will ever obey both.
    do:
      - deal_rules: {packet: rule_cards, count: 3}
      - keep_two_rules: {who: players}
  deal_two_rules:
    text:
      if not choose_own_rules: Deal each player, in secret, one of the spade and heart rules, then one of the club and diamond rules. Put any others aside unseen.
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
          ask: Which two rules do you keep?
          pair: groups(secret_rules, size=2)
      - move: secret_rules - pair to aside
  deal_hands:
    text:
      - if hand_size is one: Deal one number card to each player, and turn one up.
        otherwise: Deal {hand_size} number cards to each player, and turn one up.
      - The rest are the stock.
      - if lay is unchanged: Laid cards stay in view in a grid, with a row for each player and a column for each round. Keep the list of the rules beside it.
    do:
      - deal: {count: hand_size, to: hand}
      - move: top(stock) to first_card
      - set: last_laid = top(first_card)
      - announce: turned_up(last_laid)

  # A turn
  turn:
    text:
      - On your turn, lay a card or draw one. You may draw even if you could lay.
      - if draw_and_offer is unchanged: If you draw, the others may guess your rules, and try a card in your place.
    quiet: yes
    do:
      - choose:
          ask: Lay a card, or draw.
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
    text: Your card must obey both your rules, when it is compared with the last card that anyone laid.
    given: [card, obeying = looks_right(card)]
    is: obeying
  nobody_slips: yes
  lay:
    do:
      - if: not may_play(card, no)
        then:
          - set: card.liable = player == on_turn
          - set: card.evidence = player != on_turn or nobody_slips
      - set: card.laid_on = last_laid
      - set: card.laid_by = player
      - set: card.column = (length - 1) // player_count + 1
      - if: card.evidence
        rule_out:
          rule: on_turn.secret_rules
          where: rule in rule_cards and not obeys(rule, card, last_laid)
      - set: last_laid = card
      - lay: card
  draw_and_offer:
    text: After you draw, each other player, from your left, may pass or try any card in your place. This holds even when the stock is empty and you draw nothing.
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
          ask: Try a card in their place, or pass.
          card: hand
          where: may_play(card, yes)
          then: [judge: card]
          or: {pass: [announce: passed]}
  judge:
    text:
      - A try that obeys both your rules goes in your row, and your turn is over. Otherwise you show the guesser, alone, a rule card that it breaks, and the next player may try.
      - if pay_for_wrong_try is unchanged: A wrong guesser takes their card back, with two more taken blind from your hand, and may never try in your place again. A penalty never takes a player’s last card.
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
    text: If no try was right and you still hold the card that you drew, you may lay it, if it obeys your rules, or pass.
    given: [drawn]
    do:
      - choose:
          ask: Lay the card that you drew, or pass.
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
    text: A player who breaks their own rule is found out when that rule card is shown. Then each card that its owner laid against it gets a token, if it has none, and the rule stays face up. For each new token, whoever saw the breach gives the offender two cards of their choice, but never their last.
    given: [shown, witness]
    do:
      - for_each: {rule: rule_cards, where: rule in shown, do: [give_tokens: {rule: rule, witness: witness}]}
  mislead:
    text: If you had yourself broken the rule that you show, with a card that bears no token, the guesser was misled and suffers nothing. You take the tried card into your hand, unless it is their last, and pay them for the breach.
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
          ask: What do you give as a penalty?
          cards: groups(hand, size=min(2, count(hand) - 1))
      - move: cards to offender.hand
      - announce: cards_given

  # The end
  going_out:
    do:
      - show_rules
      - pay_for_breaches: {shown: own_rules, witness: next(player)}
      - if: not hand
        stop: game
  show_rules:
    do:
      - show: own_rules to everyone
      - announce: rules_shown(own_rules)
  game_over:
    text: Whoever lays their last card, as a try too, shows both rules to everyone. The player on their left checks their row, and any breach is paid for. If their hand is still empty, they win; otherwise play goes on. The game also ends when all the players, one after another, have begun a turn with the stock empty, and no card has been laid. Then everyone shows their rules.
  all_show_rules:
    when: game_ended
    if: all(count(hand) > 0 for player in players)
    do: [show_rules: {who: players}]
  winners:
    text:
      - if plain_score: The fewest cards win, among the players who have no breach without a token.
        otherwise: "Points count against a player: the lowest score wins, among the players who have no breach without a token."
      - If there is no such player, everyone ties.
    is: with_lowest(player.score for player in players if not has_broken(own_rules)) or players

  # What each rule card means. Its phrase goes on the memo.
  obeys:
    given: [rule, card, previous]
    by: rule
    branches:
      KS:
        text: With {KS}, the new card {rule_ks}.
        phrase: is at least as high as the last one
        is: card.value >= previous.value
      KH:
        text: With {KH}, the new card {rule_kh}.
        phrase: is at most as high as the last one
        is: card.value <= previous.value
      KC:
        text: With {KC}, the new card {rule_kc}.
        phrase: is in the same half (1 to 5, or 6 to 10)
        is: card.is_low == previous.is_low
      KD:
        text: With {KD}, the new card {rule_kd}.
        phrase: is in the other half (1 to 5, or 6 to 10)
        is: card.is_low != previous.is_low
      QS:
        text: With {QS}, the new card {rule_qs}.
        phrase: has the same colour (black or red)
        is: card.colour == previous.colour
      QH:
        text: With {QH}, the new card {rule_qh}.
        phrase: has the other colour (black or red)
        is: card.colour != previous.colour
      QC:
        text: With {QC}, the new card {rule_qc}.
        phrase: is in the same pair of suits (spades and hearts, or clubs and diamonds)
        is: card.in_first_pair == previous.in_first_pair
      QD:
        text: With {QD}, the new card {rule_qd}.
        phrase: is in the other pair of suits (spades and hearts, or clubs and diamonds)
        is: card.in_first_pair != previous.in_first_pair
      JS:
        text: With {JS}, the new card {rule_js}.
        phrase: is in the same group (the multiples of 3 or 4, which are 3, 4, 6, 8 and 9, or the other numbers)
        is: card.is_multiple == previous.is_multiple
      JH:
        text: With {JH}, the new card {rule_jh}.
        phrase: is in the other group (the multiples of 3 or 4, which are 3, 4, 6, 8 and 9, or the other numbers)
        is: card.is_multiple != previous.is_multiple
      JC:
        text: With {JC}, the new card {rule_jc}.
        phrase: has the same parity (even or odd)
        is: card.is_even == previous.is_even
      JD:
        text: With {JD}, the new card {rule_jd}.
        phrase: has the other parity (even or odd)
        is: card.is_even != previous.is_even
    is: yes
  is_low: {given: [card], is: card.value <= 5}
  in_first_pair: {given: [card], is: card.suit == spades or card.suit == hearts}
  is_multiple: {given: [card], is: card.value % 3 == 0 or card.value % 4 == 0}
  is_even: {given: [card], is: card.value % 2 == 0}
words:
  draw: draw
  pass: pass
events:
  rules_kept:
    given: [cards]
    story: "{player} keeps {cards} as secret rules."
  nothing_drawn:
    story: "{player} wants to draw, but the stock is empty."
  passed:
    story: "{player} passes."
  card_tried:
    given: [card, previous, owner]
    story: "{player} tries {card} for {owner}."
  try_refused:
    given: [card, previous, owner]
    story: "{owner} says no: {card} may not go on {previous}."
  rule_shown:
    given: [rule, owner]
    seen_by: player + owner
    story: "{owner} shows {rule}, which only {player} may see."
  guesser_banned:
    given: [owner]
    story: "{player} may no longer try for {owner}."
  card_taken:
    given: [card, owner]
    seen_by: player + owner
    story: "{player} picks blind from {owner}’s hand, and gets {card}."
  guesser_misled:
    given: [owner]
    story: But {owner} has broken that very rule, so {player} is not to blame.
  tried_card_kept:
    given: [card, owner]
    story: "{owner} must keep {card}."
  breach_found:
    given: [card, previous, rule, witness]
    story: "{witness} sees that {player} had no right to lay {card} on {previous}, with {rule} as a rule. The card gets a token."
  cards_given:
    given: [cards, offender]
    seen_by: player + offender
    story: "{player} gives the penalty, and {offender} receives {cards}."
  rules_shown:
    given: [cards]
    story: "{player} shows both rules: {cards}."
measures:
  right_tries: {title: Right tries, when: card_played, if: player != on_turn}
  wrong_tries: {title: Wrong tries, when: try_refused}
  breaches_found: {title: Breaches found, when: breach_found}
  cards_laid: {title: Cards laid, when: card_played}
rulings:
  - A tried card is seen by everyone. If it is right, it goes in the row of the player whose turn it is, and it is never anyone’s breach. A draw says nothing about a player’s rules.
  - "When a try breaks both rules, show one that is already face up. Otherwise show the first in this order: kings, queens, jacks; then spades, hearts, clubs, diamonds."
  - The two cards of a wrong try are taken blind, and may include the one just drawn. The ban lasts the whole game, and a banned player is not asked.
  - A player who still holds the drawn card is asked about it even if it breaks their rules, so that the question gives nothing away.
  - A penalty never takes or gives a player’s last card, not even that of a misled guesser. Otherwise most games would be won by being robbed.
  - Breaches are noticed whenever the rule is shown, and only then, by the guesser or else by the player on the offender’s left. Each card costs one penalty, even if it breaks both rules. Only the rule for which a token is given stays face up.
  - A player whose hand is still empty after their penalties wins all the same.
  - With the stock empty, a whole round with no card laid ends the game, even if someone could have laid.
credit: Coverta is a game by Carlos Martin. The wording and drawings are ours, and we are not affiliated with its author.
