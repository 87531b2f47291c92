format: 1
variant: primiera
for: [scopa]
needs: [for-points]
title: Primiera
text: Add up your best card in each colour, on a special scale. The best total is worth a point.
age: 8
skills: [addition, comparing]
tables:
  scale: {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 0: 0, other: 10}
add:
  has_zeros: any(card.value == 0 for card in deck)
  best_in:
    given: [colour]
    is: max(scale[card.value] for card in taken if card.colour == colour)
  has_every_colour: all(any(card.colour == colour for card in taken) for colour in colours)
  total: sum(best_in(colour) for colour in colours) if has_every_colour else -1
  primiera:
    title: Primiera
    text: Add up your best card in each colour, counting 7 as 21, 6 as 18, 1 as 16, 5 as 15, 4 as 14, 3 as 13, 2 as 12, and 8, 9 and 10 as 10. The best total is worth a point; on a tie, nobody gets it. You need all four colours.
    score: 1 if all(total > rival.total for rival in everyone - team) else 0
except:
  appeal: {if: "scale[card.value] > 15", is: "appeal(card) + (scale[card.value] - 15) / 2"}
rulings:
  - if has_zeros: A zero counts 0 but has its colour, and a player who lacks a colour cannot win the primiera.
checks:
  on_the_scale:
    is: usual_cards or (count(colours) == 4 and all(card.value in numbers(0, 10) for card in deck))
    text: The primiera is counted in four colours, with whole numbers up to 10. Choose other cards, or other rules.
