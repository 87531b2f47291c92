format: 1
variant: denari
for: [scopa]
needs: [for-points]
title: Denari
text:
  en: Having the most yellow cards is worth a point.
  fr: Avoir le plus de cartes jaunes vaut un point.
  it: Avere più carte gialle vale un punto.
age: 6
skills: [counting, comparing]
add:
  yellow_cards: count(card for card in taken if card.colour == yellow)
  denari:
    title: Denari
    text:
      en: Having the most yellow cards is worth a point. On a tie, nobody gets it.
      fr: Avoir le plus de cartes jaunes vaut un point. En cas d’égalité, personne ne le marque.
      it: Avere più carte gialle vale un punto. In caso di parità non va a nessuno.
    score: 1 if all(yellow_cards > rival.yellow_cards for rival in everyone - team) else 0
except:
  appeal: {if: card.colour == yellow, is: appeal(card) + 2}
