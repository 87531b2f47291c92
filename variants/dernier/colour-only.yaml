format: 1
variant: colour-only
for: [dernier]
title: Colour only
text: Only the colour matches, not the number.
age: 3
skills: [matching]
replace:
  matches:
    is: card.colour == top(discard).colour
    phrase: the same colour as the top card
checks:
  colour_can_change:
    is: usual_cards or any(card.value == 0 for card in deck)
    text: With “Colour only”, only a zero can change the colour, and these cards have none. Add a 0 to the cards.
rulings:
  - Zeros still go on anything, or the colour could never change.
