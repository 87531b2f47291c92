format: 1
variant: pair-product
for: [pairs]
title: Pairs that make a product
text: A pair is two cards whose product is {value}.
age: 8
skills: [multiplication]
value: {default: 24, from: 1, to: 1000, title: product}
replace:
  may_match:
    is: card.value * other.value == value
    phrase: two cards whose product is {value}
