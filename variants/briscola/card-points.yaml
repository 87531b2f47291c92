format: 1
variant: card-points
for: [briscola]
title: {en: Card points, fr: Les points des cartes, it: I punti delle carte}
text:
  en: Each card taken from 5 up scores its value. The others score nothing.
  fr: À partir du 5, chaque carte gagnée rapporte sa valeur. Les autres ne rapportent rien.
  it: Dal 5 in su, ogni carta presa vale il suo numero. Le altre non valgono nulla.
age: 7
skills: [addition, strategy]
replace:
  points: card.value if card.value >= 5 else 0
measures:
  richest_trick:
    title: {en: Points in the richest trick, fr: Points du plus gros pli, it: Punti della presa più ricca}
    when: round_won
    highest: sum(points(card) for card in cards)
