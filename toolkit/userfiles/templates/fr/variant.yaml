# Tout peut se modifier. Les espaces en début de ligne comptent.
format: 1
variant: ma-regle
for: [dernier]
title: Ma règle
add:
  ma_regle:
    when: card_played    # quand on pose une carte
    if: card.value == 7  # si elle porte ce nombre
    do:
      - draw:            # le suivant pioche
          who: next(player)
          count: 2
