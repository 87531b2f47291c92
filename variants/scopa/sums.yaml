format: 1
variant: sums
for: [scopa]
title: {en: Sums, fr: Sommes, it: Somme}
text:
  en: A card may also take several cards that add up to its number.
  fr: Une carte peut aussi prendre plusieurs cartes dont la somme fait son nombre.
  it: Una carta può prendere anche più carte che, sommate, danno il suo numero.
age: 6
skills: [addition]
replace:
  within_reach:
    phrase:
      en: one table card of the same number, or several that add up to it, with or without zeros
      fr: une carte de la table qui a le même nombre, ou plusieurs dont la somme fait ce nombre, avec ou sans les zéros
      it: dal tavolo una carta dello stesso numero, oppure più carte che sommate danno quel numero, con o senza gli zeri
    is: groups(table, total=card.value)
rulings:
  - en: Unless another rule says so, a single card has no priority over a sum.
    fr: Sauf si une autre règle le dit, une carte seule n’a pas la priorité sur une somme.
    it: Se un’altra regola non lo dice, una carta sola non ha la precedenza su una somma.
