format: 1
variant: denari
for: [scopa]
needs: [for-points]
title: Denari
text: Having the most yellow cards is worth a point.
age: 6
skills: [counting, comparing]
add:
  yellow_cards: count(card for card in taken if card.colour == yellow)
  denari:
    title: Denari
    text: Having the most yellow cards is worth a point. On a tie, nobody gets it.
    score: 1 if all(yellow_cards > rival.yellow_cards for rival in everyone - team) else 0
except:
  appeal: {if: card.colour == yellow, is: appeal(card) + 2}
checks:
  yellow_has_rivals:
    is: usual_cards or any(card.colour == yellow for card in deck)
    text: The yellow cards score, and there are none here. Choose other cards, or other rules.
