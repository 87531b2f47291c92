format: 1
variant: ordered-pickup
for: [bataille]
title: {en: Pick up in order, fr: Ramasser dans l’ordre, it: Raccogliere in ordine}
text:
  en: "The cards won are not shuffled: seat 1’s go under the pile first, in the order laid, then seat 2’s, and so on."
  fr: "On ne mélange pas les cartes gagnées : celles du joueur 1 vont d’abord sous le paquet, dans l’ordre où elles ont été posées, puis celles du joueur 2, et ainsi de suite."
  it: "Le carte vinte non si mescolano: vanno sotto il mazzetto prima quelle del giocatore 1, nell’ordine in cui sono state messe, poi quelle del giocatore 2, e così via."
age: 8
skills: [logic, chance]
remove: [mix_winnings]
