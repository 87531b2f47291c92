format: 1
variant: red-halves
for: [scopa]
title: Red halves
text: Each red card is worth half a point.
except:
  points: {if: card.colour == red, is: 1/2}
