# Change anything you like. The spaces at the start of the lines matter.
format: 1
variant: my-rule
for: [dernier]
title: My rule
add:
  my_rule:
    when: card_played    # when a card is laid
    if: card.value == 7  # if it has this number
    do:
      - draw:            # the next player draws
          who: next(player)
          count: 2
