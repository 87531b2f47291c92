format: 1
variant: products
uses: [combine, cards_turned]
needs: [working]
title: Products
text: Turn two cards and multiply them. A lone card counts its value.
age: 8
skills: [multiplication, comparing]
set: {cards_turned: 2}
replace:
  combine:
    is: product(worth(card) for card in cards)
    text: For a product, multiply the cards turned. A lone card counts its value.
    phrase: the products
  operation: '"multiplication"'
