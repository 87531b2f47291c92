format: 1
variant: ties-carry
for: [produit]
title: {en: Ties carry over, fr: Égalité reportée, it: La parità si riporta}
text:
  en: Tied cards go to the winner of the next round.
  fr: Les cartes à égalité vont au gagnant du tour suivant.
  it: Le carte in parità vanno a chi vince il turno dopo.
age: 7
skills: [strategy]
replace:
  settle_tie:
    text:
      en: On a tie, the cards stay on the table for the next round’s winner. After the last round, nobody gets them.
      fr: En cas d’égalité, les cartes restent sur la table pour le gagnant du tour suivant. Après le dernier tour, personne ne les gagne.
      it: In caso di parità, le carte restano sul tavolo per chi vince il turno dopo. Dopo l’ultimo turno non vanno a nessuno.
    do:
      - announce: cards_carried(shown)
      - move: shown to table
events:
  cards_carried:
    given: [cards]
    story:
      en: "{player} leaves {cards} on the table."
      fr: "{player} laisse {cards} sur la table."
      it: "{player} lascia {cards} sul tavolo."
