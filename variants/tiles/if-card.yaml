# What a card is. In French and Italian, the words agree with "card".
format: 1
tiles: if-card
title: The card
if:
  is-number:
    says: it is {n}
    short: "{n_short}"
    picture: 7d
    about: [card]
    blanks: {n: card-number}
    touches: [parity, above, below, multiple]
    if: card.value == $n
  is-colour:
    says: it is {colour}
    short: "{colour_short}"
    picture: 2d 6d
    about: [card]
    blanks: {colour: colour}
    touches: [colour]
    if: card.colour == $colour
  is-even:
    says: it is even
    short: even
    picture: 2b 4b 6b
    whole_numbers: yes
    about: [card]
    touches: [parity]
    if: card.value % 2 == 0
  is-odd:
    says: it is odd
    short: odd
    picture: 1c 3c 5c
    whole_numbers: yes
    about: [card]
    touches: [parity]
    if: card.value % 2 == 1
  is-above:
    says: it is more than {n}
    short: "> {n}"
    picture: "9a > #5"
    about: [card]
    blanks:
      n: {kind: number, only: [0..9], like: values}
    touches: [above]
    if: card.value > $n
  is-below:
    says: it is less than {n}
    short: "< {n}"
    picture: "2a < #5"
    about: [card]
    blanks:
      n: {kind: number, only: [1..10], like: values}
    touches: [below]
    if: card.value < $n
  is-either:
    says: it is {n} or {m}
    short: "{n_short}, {m_short}"
    picture: 3c 7d
    about: [card]
    blanks:
      n: card-number
      m: {kind: card-number, but: [$n]}
    touches: [parity, above, below, multiple]
    if: card.value in ($n, $m)
  is-either-colour:
    says: it is {colour} or {another}
    short: "{colour_short}, {another_short}"
    picture: 4a 4d
    about: [card]
    blanks:
      colour: colour
      another: {kind: colour, but: [$colour]}
    touches: [colour]
    if: card.colour in ($colour, $another)
  is-multiple:
    says: it is a multiple of {n}
    short: multiple of {n}
    picture: 3b 6b 9b
    whole_numbers: yes
    about: [card]
    blanks:
      n: {kind: number, only: [3..5]}
    touches: [multiple]
    if: card.value % $n == 0
  is-prime:
    says: it is a prime number
    short: prime
    picture: 2b 3b 5b 7b
    whole_numbers: yes
    about: [card]
    touches: [multiple]
    if: count(card.value % divisor == 0 for divisor in numbers(1, card.value)) == 2
  is-not-number:
    says: it is not {n}
    short: "≠ {n_short}"
    picture: ✗ 7d
    about: [card]
    blanks: {n: card-number}
    touches: [multiple]
    if: card.value != $n
  is-not-colour:
    says: it is not {colour}
    short: "≠ {colour_short}"
    picture: ✗ 2d 6d
    about: [card]
    blanks: {colour: colour}
    touches: [colour]
    if: card.colour != $colour
  is-last-card:
    says: it is my last card
    short: last card
    picture: 9c !
    about: [choosing]
    touches: [few, many]
    if: count($mine) == 1
  is-my-highest:
    says: it is my highest card
    short: highest card
    picture: 2a 5c 9d ↑
    about: [choosing]
    touches: [extreme]
    if: all(held.value <= card.value for held in $mine)
  is-my-lowest:
    says: it is my lowest card
    short: lowest card
    picture: ↓ 2a 5c 9d
    about: [choosing]
    touches: [extreme]
    if: all(held.value >= card.value for held in $mine)
