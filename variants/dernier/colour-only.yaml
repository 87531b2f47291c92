format: 1
variant: colour-only
for: [dernier]
title: {en: Colour only, fr: La couleur seulement, it: Solo il colore}
text:
  en: Only the colour matches, not the number.
  fr: Seule la couleur compte, pas le nombre.
  it: Conta solo il colore, non il numero.
age: 3
skills: [matching]
replace:
  matches:
    is: card.colour == top(discard).colour
    phrase:
      en: the same colour as the top card
      fr: la même couleur que la carte du dessus
      it: lo stesso colore della carta in cima
rulings:
  - en: Zeros still go on anything, or the colour could never change.
    fr: Les zéros se posent toujours sur tout, sinon la couleur ne changerait jamais.
    it: Gli zeri vanno sempre su tutto, altrimenti il colore non cambierebbe mai.
