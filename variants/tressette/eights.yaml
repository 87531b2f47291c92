format: 1
variant: eights
for: [tressette]
title: {en: Eights, fr: Les huit, it: Gli otto}
text:
  en: Each 8 is worth a point, and so is having the most cards.
  fr: Chaque 8 vaut un point, et avoir le plus de cartes aussi.
  it: Ogni 8 vale un punto, e anche avere più carte.
age: 7
skills: [counting, strategy]
replace:
  points:
    is: 1 if card.value == 8 else 0
    text: {en: Each 8 taken is worth a point., fr: Chaque 8 gagné vaut un point., it: Ogni 8 preso vale un punto.}
add:
  most_cards:
    title: {en: Most cards, fr: Le plus de cartes, it: Più carte}
    text:
      en: Having the most cards is worth a point. On a tie, nobody gets it.
      fr: Avoir le plus de cartes vaut un point. En cas d’égalité, personne ne le marque.
      it: Avere più carte vale un punto. In caso di parità non va a nessuno.
    score: 1 if has_most_cards else 0
