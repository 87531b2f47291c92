format: 1
variant: red-wins-ties
for: [bataille]
title: Same number? Then red wins.
except:
  tie_break:
    if: card.colour == red
    is: 1
