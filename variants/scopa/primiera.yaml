format: 1
variant: primiera
for: [scopa]
needs: [for-points]
title: Primiera
text:
  en: Add up your best card in each colour, on a special scale. The best total is worth a point.
  fr: On additionne sa meilleure carte de chaque couleur, selon un barème spécial. Le meilleur total vaut un point.
  it: Si somma la propria carta migliore di ogni colore, con valori speciali. Il totale più alto vale un punto.
age: 8
skills: [addition, comparing]
tables:
  scale: {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 0: 0, other: 10}
add:
  best_in:
    given: [colour]
    is: max(scale[card.value] for card in taken if card.colour == colour)
  has_every_colour: all(any(card.colour == colour for card in taken) for colour in colours)
  total: sum(best_in(colour) for colour in colours) if has_every_colour else -1
  primiera:
    title: Primiera
    text:
      en: "Add up your best card in each colour, counting 7 as 21, 6 as 18, 1 as 16, 5 as 15, 4 as 14, 3 as 13, 2 as 12, and 8, 9 and 10 as 10. The best total is worth a point; on a tie, nobody gets it. You need all four colours."
      fr: "On additionne sa meilleure carte de chaque couleur : le 7 compte 21, le 6 compte 18, le 1 compte 16, le 5 compte 15, le 4 compte 14, le 3 compte 13, le 2 compte 12, et les 8, 9 et 10 comptent 10. Le meilleur total vaut un point ; en cas d’égalité, personne ne le marque. Il faut avoir les quatre couleurs."
      it: "Si somma la propria carta migliore di ogni colore: il 7 vale 21, il 6 vale 18, l’1 vale 16, il 5 vale 15, il 4 vale 14, il 3 vale 13, il 2 vale 12, e 8, 9 e 10 valgono 10. Il totale più alto vale un punto; in caso di parità non va a nessuno. Servono tutti e quattro i colori."
    score: 1 if all(total > rival.total for rival in everyone - team) else 0
except:
  appeal: {if: "scale[card.value] > 15", is: "appeal(card) + (scale[card.value] - 15) / 2"}
rulings:
  - en: A zero counts 0 but has its colour, and a player who lacks a colour cannot win the primiera.
    fr: Un zéro compte 0 mais garde sa couleur, et celui à qui il manque une couleur ne peut pas gagner la primiera.
    it: Uno zero vale 0 ma ha il suo colore, e chi manca di un colore non può vincere la primiera.
