format: 1
variant: sweeps
for: [scopa]
needs: [for-points]
title: Sweeps
text: A take that clears the table is worth a point.
age: 6
skills: [counting, strategy]
add:
  sweeps:
    title: Sweeps
    text: A take that clears the table is worth a point, except with the game’s last card.
    score: times_swept
except:
  haul: {if: count(cards) == count(table), is: haul(cards) + 10}
rulings:
  - Neither the game’s last card nor collecting the table at the end makes a sweep.
