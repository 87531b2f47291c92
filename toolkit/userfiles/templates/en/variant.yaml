# Change anything you like. The spaces at the start of the lines matter.
format: 1
variant: my-rule
for: [dernier]
title: Sticky seven
add:
  my_rule:
    when: card_played    # when a card is laid
    if: card.value == 7  # if it is a 7
    do:
      - draw:            # the next player draws
          who: next(player)
          count: 2
