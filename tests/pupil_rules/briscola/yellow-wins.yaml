format: 1
variant: yellow-wins
for: [briscola]
title: Yellow wins
text: Yellow always beats the other colours.
allow:
  upsets: card.colour == yellow and other.colour != yellow
