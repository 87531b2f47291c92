format: 1
variant: settebello
for: [scopa]
needs: [for-points]
title: Settebello
text: The yellow 7 is worth a point.
age: 6
skills: [strategy]
add:
  settebello:
    title: Settebello
    text: Taking the yellow 7 is worth a point.
    score: count(card for card in taken if card == 7Y)
except:
  appeal: {if: card == 7Y, is: appeal(card) + 10}
