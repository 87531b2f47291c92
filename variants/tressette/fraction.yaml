format: 1
variant: fraction
for: [tressette]
needs: [thirds]
title: {en: Another fraction, fr: Une autre fraction, it: Un’altra frazione}
text:
  en: Each 5, 6, 7, 9 and 10 is worth 1/{value} instead of 1/3.
  fr: Chaque 5, 6, 7, 9 et 10 vaut 1/{value} au lieu de 1/3.
  it: Ogni 5, 6, 7, 9 e 10 vale 1/{value} invece di 1/3.
age: 9
skills: [fractions]
value: {default: 4, from: 1, to: 20, title: {en: denominator, fr: dénominateur, it: denominatore}}
replace:
  share: 1 / value
