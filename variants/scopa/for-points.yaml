# Groundwork for the variants that give points.
format: 1
variant: for-points
for: [scopa]
hidden: yes
replace:
  points:
    text:
      en: Play for points. An ordinary card is worth nothing by itself.
      fr: On joue aux points. Une carte ordinaire ne vaut rien à elle seule.
      it: Si gioca a punti. Una carta comune, da sola, non vale nulla.
    is: 0
  appeal: 1 + 5 * points(card)
add:
  most_cards:
    title: {en: Most cards, fr: Le plus de cartes, it: Più carte}
    text:
      en: Having the most cards is worth a point. On a tie, nobody gets it.
      fr: Avoir le plus de cartes vaut un point. En cas d’égalité, personne ne le marque.
      it: Avere più carte vale un punto. In caso di parità non va a nessuno.
    score: 1 if has_most_cards else 0
