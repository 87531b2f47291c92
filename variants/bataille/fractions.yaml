format: 1
variant: fractions
for: [bataille]
title: {en: Fractions, fr: Fractions, it: Frazioni}
text:
  en: Turn two cards and make a fraction, the smaller over the larger. Two zeros count 0, and a lone card counts 1.
  fr: On retourne deux cartes et on forme une fraction, la plus petite sur la plus grande. Deux zéros comptent 0, une carte seule compte 1.
  it: Si girano due carte e si forma una frazione, la minore sopra la maggiore. Due zeri valgono 0, una carta sola vale 1.
age: 9
skills: [fractions, comparing]
set: {cards_turned: 2}
replace:
  combine:
    is: 1 if count(cards) == 1 else 0 if larger(cards) == 0 else min(worth(card) for card in cards) / larger(cards)
    text:
      en: For a fraction, put the smallest card turned over the largest. Zeros alone count 0, but any lone card counts 1.
      fr: Pour la fraction, on met la plus petite carte retournée sur la plus grande. S’il n’y a que des zéros, cela fait 0, mais une carte seule compte toujours 1.
      it: Per la frazione, si mette la carta girata più bassa sopra la più alta. Con soli zeri vale 0, ma una carta sola vale sempre 1.
    phrase: {en: the fractions, fr: les fractions, it: le frazioni}
add:
  larger:
    given: [cards]
    is: max(worth(card) for card in cards)
