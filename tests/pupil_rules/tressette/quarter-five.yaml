format: 1
variant: quarter-five
for: [tressette]
title: A quarter for a 5
text: A 5 is worth a quarter.
except:
  points:
    if: card.value == 5
    is: 1/4
