format: 1
variant: teams
for: [briscola]
title: {en: Teams, fr: En équipes, it: A coppie}
text:
  en: "Play as two teams: seats 1 and 3 against seats 2 and 4. Partners put their tricks together."
  fr: "On joue en deux équipes : les joueurs 1 et 3 contre les joueurs 2 et 4. Les partenaires mettent leurs plis en commun."
  it: "Si gioca a coppie: i giocatori 1 e 3 contro i giocatori 2 e 4. I compagni mettono insieme le loro prese."
age: 7
skills: [strategy]
players: [4]
replace:
  team_count: 2
