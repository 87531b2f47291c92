format: 1
variant: ties-carry
for: [produit]
title: Ties carry over
text: Tied cards go to the winner of the next round.
age: 7
skills: [strategy]
replace:
  settle_tie:
    text: On a tie, the cards stay on the table for the next round’s winner. After the last round, nobody gets them.
    do:
      - announce: cards_carried(shown)
      - move: shown to table
events:
  cards_carried:
    given: [cards]
    story: "{player} leaves {cards} on the table."
