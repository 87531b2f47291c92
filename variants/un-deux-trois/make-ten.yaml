format: 1
variant: make-ten
for: [un-deux-trois]
title: {en: Make ten, fr: Faire dix, it: Fare dieci}
text:
  en: Slap when the two cards add up to 10, instead of when they are equal.
  fr: On tape quand les deux cartes font 10, et non quand elles sont égales.
  it: Si batte la mano quando le due carte fanno 10, non quando sono uguali.
age: 6
skills: [addition]
replace:
  matches:
    phrase: {en: two cards that make 10, fr: deux cartes qui font 10, it: due carte che fanno 10}
    is: card.value + other.value == 10
