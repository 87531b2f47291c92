format: 1
variant: steal
for: [coverta]
title: Steal a turn
text: At the start of each turn, every opponent who is not banned may offer a card face down. Those who offer one then race the player whose turn it is. If an opponent is the quickest, their card is judged as a try. If it is right, it uses up the turn. If it is wrong, the penalty applies and the player takes their turn.
age: 10
skills: [logic, strategy]
zones:
  offer:
    per: player
    seen_by: owner
    title: the card offered
  quickest_offer:
    seen_by: everyone
    title: the quickest card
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
          ask: Offer a card to steal the turn, or pass.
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
    story: "{player} offers a card face down, to steal the turn."
strategies:
  casual:
    offer_or_pass: {card: 1 if safe_try(card) else -1, pass: 0}
rulings:
  - There is one race a turn, and every racer is equally likely to win it. A stolen turn counts as a turn.
  - Everyone sees who offers a card, but not which. The slower offers go back unseen.
departures:
  - In the original, a turn can be stolen as soon as the previous player draws. Here the chance comes once, at the start of every turn.
