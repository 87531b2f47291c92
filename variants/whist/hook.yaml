format: 1
variant: hook
for: [whist]
title: Someone must miss
text: The last bidder may not make the bids add up to the number of tricks.
age: 9
skills: [addition, subtraction, logic]
forbid:
  may_bid: next(player) == on_turn and number + sum(other.bid for other in after(player)) == deal_size
