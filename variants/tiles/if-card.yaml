# What a card is. In French and Italian, the words agree with "card".
format: 1
tiles: if-card
title: {en: "The card", fr: "La carte", it: "La carta"}
if:
  is-number:
    says: {en: "it is {n}", fr: "c’est {n}", it: "è {n}"}
    short: "{n_short}"
    picture: 7d
    about: [card]
    blanks: {n: card-number}
    touches: [parity, above, below, multiple]
    if: card.value == $n
  is-colour:
    says: {en: "it is {colour}", fr: "elle est {colour}", it: "è {colour}"}
    short: "{colour_short}"
    picture: 2d 6d
    about: [card]
    blanks: {colour: colour}
    touches: [colour]
    if: card.colour == $colour
  is-even:
    says: {en: it is even, fr: elle est paire, it: è pari}
    short: {en: even, fr: pair, it: pari}
    picture: 2b 4b 6b
    about: [card]
    touches: [parity]
    if: card.value % 2 == 0
  is-odd:
    says: {en: it is odd, fr: elle est impaire, it: è dispari}
    short: {en: odd, fr: impair, it: dispari}
    picture: 1c 3c 5c
    about: [card]
    touches: [parity]
    if: card.value % 2 == 1
  is-above:
    says: {en: "it is more than {n}", fr: "elle est plus grande que {n}", it: "è maggiore di {n}"}
    short: "> {n}"
    picture: "9a > #5"
    about: [card]
    blanks:
      n: {kind: number, only: [0..9]}
    touches: [above]
    if: card.value > $n
  is-below:
    says: {en: "it is less than {n}", fr: "elle est plus petite que {n}", it: "è minore di {n}"}
    short: "< {n}"
    picture: "2a < #5"
    about: [card]
    blanks:
      n: {kind: number, only: [1..10]}
    touches: [below]
    if: card.value < $n
  is-either:
    says: {en: "it is {n} or {m}", fr: "c’est {n} ou {m}", it: "è {n} o {m}"}
    short: "{n_short}, {m_short}"
    picture: 3c 7d
    about: [card]
    blanks:
      n: card-number
      m: {kind: card-number, but: [$n]}
    touches: [parity, above, below, multiple]
    if: card.value in ($n, $m)
  is-either-colour:
    says: {en: "it is {colour} or {another}", fr: "elle est {colour} ou {another}", it: "è {colour} o {another}"}
    short: "{colour_short}, {another_short}"
    picture: 4a 4d
    about: [card]
    blanks:
      colour: colour
      another: {kind: colour, but: [$colour]}
    touches: [colour]
    if: card.colour in ($colour, $another)
  is-multiple:
    says: {en: "it is a multiple of {n}", fr: "c’est un multiple de {n}", it: "è un multiplo di {n}"}
    short: {en: "multiple of {n}", fr: "multiple de {n}", it: "multiplo di {n}"}
    picture: 3b 6b 9b
    about: [card]
    blanks:
      n: {kind: number, only: [3..5]}
    touches: [multiple]
    if: card.value % $n == 0
  is-prime:
    says: {en: it is a prime number, fr: c’est un nombre premier, it: è un numero primo}
    short: {en: prime, fr: nombre premier, it: numero primo}
    picture: 2b 3b 5b 7b
    about: [card]
    touches: [multiple]
    if: count(card.value % divisor == 0 for divisor in numbers(1, card.value)) == 2
  is-not-number:
    says: {en: "it is not {n}", fr: "ce n’est pas {n}", it: "non è {n}"}
    short: "≠ {n_short}"
    picture: ✗ 7d
    about: [card]
    blanks: {n: card-number}
    touches: [multiple]
    if: card.value != $n
  is-not-colour:
    says: {en: "it is not {colour}", fr: "elle n’est pas {colour}", it: "non è {colour}"}
    short: "≠ {colour_short}"
    picture: ✗ 2d 6d
    about: [card]
    blanks: {colour: colour}
    touches: [colour]
    if: card.colour != $colour
  is-last-card:
    says: {en: it is my last card, fr: c’est ma dernière carte, it: è la mia ultima carta}
    short: {en: last card, fr: dernière carte, it: ultima carta}
    picture: 9c !
    about: [choosing]
    touches: [few, many]
    if: count($mine) == 1
  is-my-highest:
    says: {en: it is my highest card, fr: c’est ma plus grande carte, it: è la mia carta più alta}
    short: {en: highest card, fr: plus grande carte, it: carta più alta}
    picture: 2a 5c 9d ↑
    about: [choosing]
    touches: [extreme]
    if: all(held.value <= card.value for held in $mine)
  is-my-lowest:
    says: {en: it is my lowest card, fr: c’est ma plus petite carte, it: è la mia carta più bassa}
    short: {en: lowest card, fr: plus petite carte, it: carta più bassa}
    picture: ↓ 2a 5c 9d
    about: [choosing]
    touches: [extreme]
    if: all(held.value >= card.value for held in $mine)
