format: 1
variant: settebello
for: [scopa]
needs: [for-points]
title: Settebello
text:
  en: The yellow 7 is worth a point.
  fr: Le 7 jaune vaut un point.
  it: Il 7 giallo vale un punto.
age: 6
skills: [strategy]
add:
  settebello:
    title: Settebello
    text: {en: Taking the yellow 7 is worth a point., fr: Gagner le 7 jaune vaut un point., it: Prendere il 7 giallo vale un punto.}
    score: count(card for card in taken if card == 7Y)
except:
  appeal: {if: card == 7Y, is: appeal(card) + 10}
