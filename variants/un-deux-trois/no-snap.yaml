format: 1
variant: no-snap
for: [un-deux-trois]
title: No slapping
text: Nobody slaps. With penalty cards and the cards 0 to 9, this is the Italian game Straccia camicia.
age: 4
skills: [counting, chance]
replace:
  may_slap:
    text: Nobody slaps the centre when two cards match.
    is: no
  centre_can_be_won: no
