format: 1
variant: small-deck
for: [bataille]
title: Small deck
text:
  if usual_cards: Only the cards 0 to 4, and two cards face down in a battle.
  otherwise: Only the cards up to {max_value}, and two cards face down in a battle.
age: 3
skills: [counting, comparing]
set: {max_value: 5th lowest, face_down: 2}
