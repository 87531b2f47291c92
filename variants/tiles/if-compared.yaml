# How a card relates to another.
format: 1
tiles: if-compared
title: With another card
if:
  makes:
    says: it makes {n} with {before}
    short: sum {n}
    picture: 3a + 7d
    blanks:
      n: {kind: number, only: [1..20], like: sums}
    if: card.value + $before.value == $n
  same-number:
    says: it has the same number as {before}
    short: same number
    picture: 4a = 4d
    touches: [order, gap]
    if: card.value == $before.value
  same-colour:
    says: it has the same colour as {before}
    short: same colour
    picture: 2c 9c
    touches: [colours]
    if: card.colour == $before.colour
  other-colour:
    says: it has a different colour from {before}
    short: other colour
    picture: 2c ≠ 9b
    touches: [colours]
    if: card.colour != $before.colour
  led-colour:
    says: it has the colour that was led
    short: colour led
    picture: 6d → 3d
    uses: [led, colour_of(card)]
    about: [card, me]
    touches: [colours]
    if: led and colour_of(card) == led
  higher:
    says: it is higher than {before}
    short: higher
    picture: 8d > 3a
    touches: [order]
    if: card.value > $before.value
  lower:
    says: it is lower than {before}
    short: lower
    picture: 3d < 8a
    touches: [order]
    if: card.value < $before.value
  apart:
    says: it is {n} more or {n} less than {before}
    short: "± {n}"
    picture: 5b ± 6c
    blanks:
      n: {kind: number, only: [1..5], like: gaps}
    touches: [gap]
    if: abs(card.value - $before.value) == $n
  more-by:
    says: it is exactly {n} more than {before}
    short: "+ {n}"
    picture: 5b +1 6c
    blanks:
      n: {kind: number, only: [1..5], like: gaps}
    touches: [order, gap]
    if: card.value == $before.value + $n
  less-by:
    says: it is exactly {n} less than {before}
    short: "− {n}"
    picture: 6c −1 5b
    blanks:
      n: {kind: number, only: [1..5], like: gaps}
    touches: [order, gap]
    if: card.value == $before.value - $n
  makes-more:
    says: it makes more than {n} with {before}
    short: sum > {n}
    picture: 8a + 7d >
    blanks:
      n: {kind: number, only: [1..19], like: sums}
    if: card.value + $before.value > $n
  makes-less:
    says: it makes less than {n} with {before}
    short: sum < {n}
    picture: 1a + 2d <
    blanks:
      n: {kind: number, only: [2..20], like: sums}
    if: card.value + $before.value < $n
  same-parity:
    says: it is even on an even card, or odd on an odd one
    short: same parity
    picture: 2b 6c
    touches: [parities]
    whole_numbers: yes
    if: (card.value + $before.value) % 2 == 0
  other-parity:
    says: it is even on an odd card, or odd on an even one
    short: even and odd
    picture: 2b 5c
    touches: [parities]
    whole_numbers: yes
    if: (card.value + $before.value) % 2 == 1
  double:
    says: it is double or half {before}
    short: double or half
    picture: 3b ×2 6b
    touches: [gap]
    if: card.value == 2 * $before.value or 2 * card.value == $before.value
  sandwich:
    says: it makes a sandwich like 4, 7, 4
    short: sandwich
    picture: 4a 7b 4d
    about: [laid]
    if: count($heap) >= 3 and card.value == from_top($heap, 3).value
  run:
    says: it ends a run like 4, 5, 6
    short: run
    picture: 4a 5b 6d
    about: [laid]
    touches: [order, gap]
    if: count($heap) >= 3 and card.value == from_top($heap, 2).value + 1 and card.value == from_top($heap, 3).value + 2
  same-as-first:
    says: it has the same number as the first card in the centre
    short: like the first
    picture: 4a … 4d
    uses: [table]
    about: [laid]
    if: count($heap) > 1 and card.value == first($heap).value
  before-is-number:
    says: "{before} is {n}"
    short: on {n}
    picture: ↓ 6a
    blanks: {n: card-number}
    if: $before.value == $n
  before-is-colour:
    says: "{before} is {colour}"
    short: on {colour_short}
    picture: ↓ 1d 8d
    blanks: {colour: colour}
    if: $before.colour == $colour
