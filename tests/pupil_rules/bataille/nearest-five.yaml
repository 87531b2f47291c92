format: 1
variant: nearest-five
for: [bataille]
title: Nearest to 5 wins.
replace:
  rank: -abs(total - 5)
