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
checks:
  small_factors:
    is: usual_cards or cards_turned < 2 or all(abs(card.value) <= (1000 if cards_turned > 2 else 30000) for card in deck)
    text:
      if cards_turned is 3: These cards are too large to be multiplied three at a time. Choose cards up to 1,000.
      otherwise: These cards are too large to be multiplied. Choose cards up to 30,000.
