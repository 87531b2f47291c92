format: 1
variant: lowest-wins
uses: [highest_wins]
title: Lowest wins
text: The lowest wins instead of the highest.
age: 4
skills: [comparing]
replace:
  highest_wins: no
