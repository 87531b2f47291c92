format: 1
variant: lowest-wins
uses: [highest_wins]
title: {en: Lowest wins, fr: Le plus petit gagne, it: Vince il più basso}
text:
  en: The lowest wins instead of the highest.
  fr: C’est le plus petit qui gagne, et non le plus grand.
  it: Vince il più basso invece del più alto.
age: 4
skills: [comparing]
replace:
  highest_wins: no
