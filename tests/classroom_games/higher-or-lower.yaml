format: 1
game: higher-or-lower
title: Higher or lower
text: Guess the hidden card. After each guess, everyone is told whether it is higher or lower.
extends: [turns]
deck: dots
players: [2, 1, 3]
zones:
  mystery: {seen_by: nobody, title: the hidden card}
words: {higher: higher, lower: lower, found: found}
variables:
  hint: {holds: word, title: The card is, seen_by: everyone}
rules:
  setup:
    do:
      - move: top(stock) to mystery
  secret: top(mystery).value
  turn:
    do:
      - choose:
          number: numbers(0, 10)
          ask: Which number do you try?
      - set: hint = found if secret == number else higher if secret > number else lower
      - if: hint == found
        gain: 1
  game_over: hint == found
  middle: sum(card.value for card in could_be_in(mystery)) / count(could_be_in(mystery))
strategies:
  casual:
    turn:
      number: -abs(number - middle)
