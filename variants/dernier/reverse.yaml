format: 1
variant: reverse
for: [dernier]
title: Reverse
text: Laying the number {value} turns the direction of play round.
age: 5
skills: [logic]
value: {default: 10, from: 0, to: 10, title: card}
add:
  reverse:
    when: card_played
    if: card.value == value
    do:
      - set: direction = -direction
      - say: Play now goes the other way round.
