format: 1
variant: differences
for: [bataille]
title: {en: Differences, fr: Différences, it: Differenze}
text:
  en: Turn two cards and take the smaller from the larger. A lone card counts its value.
  fr: On retourne deux cartes et on enlève la plus petite de la plus grande. Une carte seule compte pour sa valeur.
  it: Si girano due carte e si toglie la minore dalla maggiore. Una carta sola conta il suo valore.
age: 7
skills: [subtraction, comparing]
set: {cards_turned: 2}
replace:
  combine:
    is: max(worth(card) for card in cards) - (min(worth(card) for card in cards) if count(cards) > 1 else 0)
    text:
      en: For a difference, take the smallest card turned from the largest. A lone card counts its value.
      fr: Pour la différence, on enlève la plus petite carte retournée de la plus grande. Une carte seule compte pour sa valeur.
      it: Per la differenza, si toglie la carta girata più bassa dalla più alta. Una carta sola conta il suo valore.
    phrase: {en: the differences, fr: les différences, it: le differenze}
