format: 1
variant: products
for: [bataille]
title: {en: Products, fr: Produits, it: Prodotti}
text:
  en: Turn two cards and multiply them. A lone card counts its value.
  fr: On retourne deux cartes et on les multiplie. Une carte seule compte pour sa valeur.
  it: Si girano due carte e si moltiplicano. Una carta sola conta il suo valore.
age: 8
skills: [multiplication, comparing]
set: {cards_turned: 2}
replace:
  combine:
    is: product(worth(card) for card in cards)
    text:
      en: For a product, multiply the cards turned. A lone card counts its value.
      fr: Pour le produit, on multiplie les cartes retournées. Une carte seule compte pour sa valeur.
      it: Per il prodotto, si moltiplicano le carte girate. Una carta sola conta il suo valore.
    phrase: {en: the products, fr: les produits, it: i prodotti}
