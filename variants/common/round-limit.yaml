format: 1
variant: round-limit
title: {en: Stop early, fr: Partie limitée, it: Partita breve}
text:
  en: Stop after {value|one turn|_ turns} at most, and count as at the end of the game.
  fr: On s’arrête après {value|un tour|_ tours} au plus, et on compte comme en fin de partie.
  it: Ci si ferma dopo {value|un turno|_ turni} al massimo, e si conta come a fine partita.
age: 4
skills: [counting]
value: {default: 10, from: 1, to: 20000}
allow:
  game_over: length >= value
