# Groundwork for powers that the next player may answer. `threaten` adds cards to what is owed.
format: 1
variant: threats
uses: [hand, discard, turn, may_play, lay, draw, turn_missed]
hidden: yes
variables:
  threat: {holds: card}
  threatener: {holds: player}
  owed: 0
add:
  zero_in_deck: any(card.value == 0 for card in deck)
  threatened: threat and threatener != player
  threaten:
    given: [card, count = 0]
    phrase:
      if count is 0: the next player misses their turn, unless they answer with the same number and pass the threat on
      if count is one: the next player draws a card and misses their turn, unless they answer with the same number and pass the growing debt on
      otherwise: the next player draws {count} cards and misses their turn, unless they answer with the same number and pass the growing debt on
    do:
      - set: threat = card
      - set: threatener = player
      - add: count to owed
  answer:
    do:
      - choose:
          card: hand
          where: may_play(card)
          then:
            - threaten: card
            - lay: card
          or:
            accept: [give_in]
  give_in:
    do:
      - let: count = owed
      - set: threat = none
      - set: owed = 0
      - announce: turn_missed
      - draw: count
except:
  turn: {if: threatened, do: [answer]}
allow:
  may_play: threatened and card.value == threat.value
forbid:
  may_play:
    if: threatened and card.value != threat.value
    text: A player threatened by a card’s power may answer only with the same number, in any colour.
strategies:
  casual:
    answer: {card: 1, accept: 0}
words:
  accept: I accept
rulings:
  - if zero_in_deck: A threatened player may answer or accept. A zero is no answer, but a power card laid after a zero has its power.
    otherwise: A threatened player may answer or accept.
