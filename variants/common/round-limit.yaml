format: 1
variant: round-limit
title: {en: Stop early, fr: Partie limitée, it: Partita breve}
text:
  en: Stop after {value|_ {unit}|_ {units}} at most, and count as at the end of the game.
  fr: On s’arrête après {value|_ {unit}|_ {units}} au plus, et on compte comme en fin de partie.
  it: Ci si ferma dopo {value|_ {unit}|_ {units}} al massimo, e si conta come a fine partita.
age: 4
skills: [counting]
value: {default: 10, from: 1, to: 20000, title: {en: limit, fr: limite, it: limite}}
allow:
  game_over: length >= value
  time_is_short: length + player_count > value
