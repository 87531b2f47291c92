format: 1
game: salute
title: Salute
text: Hold a card to your forehead, hear the sum, and work out your own card.
deck: dots
players: [3, 2, 4]
length: round|rounds
zones:
  forehead: {per: player, seen_by: others, title: the forehead}
  discard: {seen_by: everyone, shown_as: pile, title: the discards}
variables:
  total: {start: 0, title: The sum, seen_by: everyone}
  answer: {start: 0, per: player, seen_by: owner}
rules:
  play:
    do:
      - deal: {count: 1, to: forehead}
      - set: total = sum(card.value for player in players for card in forehead)
      - guess: {who: players}
      - settle: {who: players}
  guess:
    quiet: yes
    do:
      - choose:
          number: numbers(0, 10)
          ask: What is your card?
      - set: answer = number
  settle:
    do:
      - if: answer == top(forehead).value
        gain: 1
      - move: forehead to discard
  game_over: count(stock) < player_count
  others_total: sum(card.value for rival in after(player) for card in rival.forehead)
strategies:
  casual:
    guess:
      number: -abs(total - others_total - number)
