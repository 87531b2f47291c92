format: 1
variant: draw-three
for: [dernier]
needs: [threats]
title: {en: Draw three, fr: Pioche trois cartes, it: Pesca tre}
text:
  en: "After the number {value}, the next player draws three cards and their turn ends, unless they lay that number too: then the one after owes six, then nine, and so on."
  fr: "Après un {value}, le joueur suivant pioche trois cartes et son tour est fini, sauf s’il pose lui aussi un {value} : le suivant en doit alors six, puis neuf, et ainsi de suite."
  it: "Dopo il numero {value}, il giocatore seguente pesca tre carte e il suo turno finisce, a meno che non giochi lo stesso numero: allora il prossimo ne deve sei, poi nove, e così via."
age: 6
skills: [addition, multiplication]
value: {default: 1, from: 0, to: 10, title: {en: card, fr: carte, it: carta}}
add:
  draw_three:
    when: card_played
    if: card.value == value
    do:
      - threaten: {card: card, count: 3}
      - let: debt = owed
      - say:
          en: The next player must answer with the same number, or draw {debt} cards.
          fr: Le joueur suivant doit répondre avec le même nombre, ou piocher {debt} cartes.
          it: Il giocatore seguente deve rispondere con lo stesso numero, o pescare {debt} carte.
