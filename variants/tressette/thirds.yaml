format: 1
variant: thirds
for: [tressette]
needs: [last-trick]
title: {en: Thirds, fr: Les tiers, it: I terzi}
text:
  en: Each 5, 6, 7, 9 and 10 is worth 1/3, most cards scores nothing, and totals are rounded down.
  fr: Chaque 5, 6, 7, 9 et 10 vaut 1/3, le plus de cartes ne rapporte rien, et on arrondit les totaux à l’entier inférieur.
  it: Ogni 5, 6, 7, 9 e 10 vale 1/3, avere più carte non dà punti, e i totali si arrotondano per difetto.
age: 9
skills: [fractions, addition]
add:
  share: 1/3
replace:
  points:
    is: 1 if card.value == 8 else share if card.value >= 5 else 0
    text:
      en: Each 8 taken is worth a point, and each 5, 6, 7, 9 and 10 is worth {share}.
      fr: Chaque 8 gagné vaut un point, et chaque 5, 6, 7, 9 et 10 vaut {share}.
      it: Ogni 8 preso vale un punto, e ogni 5, 6, 7, 9 e 10 vale {share}.
  final_score:
    is: floor(total)
    text:
      en: Each side’s total is rounded down to a whole number.
      fr: Le total de chaque camp est arrondi à l’entier inférieur.
      it: Il totale di ogni parte si arrotonda per difetto al numero intero.
remove: [most_cards]
