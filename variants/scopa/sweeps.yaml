format: 1
variant: sweeps
for: [scopa]
needs: [for-points]
title: {en: Sweeps, fr: Vider la table, it: Scope}
text:
  en: A take that clears the table is worth a point.
  fr: Une prise qui vide la table vaut un point.
  it: Una presa che svuota il tavolo vale un punto.
age: 6
skills: [counting, strategy]
add:
  sweeps:
    title: {en: Sweeps, fr: Tables vidées, it: Scope}
    text:
      en: A take that clears the table is worth a point, except with the game’s last card.
      fr: Une prise qui vide la table vaut un point, sauf avec la dernière carte de la partie.
      it: Una presa che svuota il tavolo vale un punto, tranne che con l’ultima carta della partita.
    score: times_swept
except:
  haul: {if: count(cards) == count(table), is: haul(cards) + 10}
rulings:
  - en: Neither the game’s last card nor collecting the table at the end makes a sweep.
    fr: Vider la table ne rapporte rien avec la dernière carte de la partie, ni en ramassant ce qui reste à la fin.
    it: Non si fa scopa con l’ultima carta della partita, né raccogliendo ciò che resta alla fine.
