format: 1
variant: small-deck
for: [bataille]
title: Small deck
text: Only the cards 0 to 4, and two cards face down in a battle.
age: 3
skills: [counting, comparing]
set: {max_value: 4, face_down: 2}
