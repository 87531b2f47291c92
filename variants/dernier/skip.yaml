format: 1
variant: skip
for: [dernier]
needs: [threats]
title: {en: Skip, fr: Passe ton tour, it: Salta il turno}
text:
  en: After the number {value}, the next player misses their turn, unless they lay that number too and pass the threat on.
  fr: "Après un {value}, le joueur suivant passe son tour, sauf s’il pose lui aussi un {value} : la menace passe alors au suivant."
  it: "Dopo il numero {value}, il giocatore seguente salta il turno, a meno che non giochi lo stesso numero: allora la minaccia passa al prossimo."
age: 5
skills: [logic]
value: {default: 9, from: 0, to: 10, title: {en: card, fr: carte, it: carta}}
add:
  skip:
    when: card_played
    if: card.value == value
    do:
      - threaten: card
      - say:
          en: The next player must answer with the same number, or miss their turn.
          fr: Le joueur suivant doit répondre avec le même nombre, ou passer son tour.
          it: Il giocatore seguente deve rispondere con lo stesso numero, o saltare il turno.
