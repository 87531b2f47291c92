# Puoi cambiare tutto. Gli spazi a inizio riga contano.
format: 1
variant: mia-regola
for: [dernier]
title: La mia regola
add:
  mia_regola:
    when: card_played    # quando si gioca una carta
    if: card.value == 7  # se ha questo numero
    do:
      - draw:            # il prossimo pesca
          who: next(player)
          count: 2
