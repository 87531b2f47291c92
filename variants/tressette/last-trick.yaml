format: 1
variant: last-trick
for: [tressette]
needs: [eights]
title: {en: Last trick, fr: Le dernier pli, it: L’ultima presa}
text:
  en: The last trick is worth a point.
  fr: Le dernier pli vaut un point.
  it: L’ultima presa vale un punto.
age: 8
skills: [addition, strategy]
add:
  last_trick:
    title: {en: Last trick, fr: Dernier pli, it: Ultima presa}
    score: 1 if last_taker in team else 0
