format: 1
variant: no-snap
for: [un-deux-trois]
title: {en: No slapping, fr: Sans taper, it: Senza manate}
text:
  en: Nobody slaps. With penalty cards and the cards 0 to 9, this is the Italian game Straccia camicia.
  fr: Personne ne tape. Avec les cartes à payer et les cartes de 0 à 9, c’est le jeu italien Straccia camicia.
  it: Nessuno batte la mano. Con le carte da pagare e le carte da 0 a 9, è Straccia camicia.
age: 4
skills: [counting, chance]
replace:
  may_slap:
    text:
      en: Nobody slaps the centre when two cards match.
      fr: On ne tape pas sur le tas quand deux cartes vont ensemble.
      it: Non si batte la mano quando due carte fanno coppia.
    is: no
