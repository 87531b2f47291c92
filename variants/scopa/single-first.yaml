format: 1
variant: single-first
for: [scopa]
needs: [sums]
title: {en: Single card first, fr: La carte seule d’abord, it: Prima la carta sola}
text:
  en: A single card of the same number must be taken before any sum.
  fr: Une carte seule du même nombre doit être prise avant toute somme.
  it: Una carta sola dello stesso numero va presa prima di qualsiasi somma.
age: 7
skills: [addition, logic]
forbid:
  may_take:
    if: count(cards) > 1 and any(other.value == card.value for other in table)
    text:
      en: If a table card has the same number as yours, you may not take a sum.
      fr: Si une carte de la table a le même nombre que la carte jouée, on ne peut pas prendre une somme.
      it: Se sul tavolo c’è una carta dello stesso numero di quella giocata, non si può prendere una somma.
