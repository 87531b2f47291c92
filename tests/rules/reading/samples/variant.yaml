format: 1
variant: sticky-seven
for: [last-one]
title: Le sept collant
hidden: no
add:
  sticky_seven:
    when: card_played
    if: card.value == 7
    priority: -2
    do:
      - draw:
          who: next(player)
          count: 2
