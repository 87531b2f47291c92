format: 1
variant: sums
uses: [combine, cards_turned]
title: {en: Sums, fr: Sommes, it: Somme}
text:
  en: Turn two cards and add them.
  fr: On retourne deux cartes et on les additionne.
  it: Si girano due carte e si sommano.
age: 6
skills: [addition, comparing]
set: {cards_turned: 2}
replace:
  combine:
    is: sum(worth(card) for card in cards)
    phrase: {en: the sums, fr: les sommes, it: le somme}
