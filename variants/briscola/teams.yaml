format: 1
variant: teams
for: [briscola]
title: Teams
text: "Play as two teams: seats 1 and 3 against seats 2 and 4. Partners put their tricks together."
age: 7
skills: [strategy]
players: [4]
replace:
  team_count: 2
