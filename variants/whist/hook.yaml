format: 1
variant: hook
for: [whist]
title: {en: Someone must miss, fr: Le compte n’est pas bon, it: I conti non tornano}
text:
  en: The last bidder may not make the bids add up to the number of tricks.
  fr: Le dernier à annoncer ne peut pas rendre le total des annonces égal au nombre de plis.
  it: L’ultimo a dichiarare non può rendere la somma delle dichiarazioni uguale al numero delle prese.
age: 9
skills: [addition, subtraction, logic]
forbid:
  may_bid: next(player) == on_turn and number + sum(other.bid for other in after(player)) == deal_size
