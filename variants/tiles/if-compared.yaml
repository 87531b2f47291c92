# How a card relates to another.
format: 1
tiles: if-compared
title: {en: "With another card", fr: "Avec une autre carte", it: "Con un’altra carta"}
if:
  makes:
    says: {en: "it makes {n} with {before}", fr: "elle fait {n} avec {before}", it: "fa {n} con {before}"}
    short: {en: "sum {n}", fr: "somme {n}", it: "somma {n}"}
    picture: 3a + 7d
    blanks:
      n: {kind: number, only: [1..20]}
    if: card.value + $before.value == $n
  same-number:
    says: {en: "it has the same number as {before}", fr: "elle a le même nombre que {before}", it: "ha lo stesso numero di {before}"}
    short: {en: same number, fr: même nombre, it: stesso numero}
    picture: 4a = 4d
    touches: [order, gap]
    if: card.value == $before.value
  same-colour:
    says: {en: "it has the same colour as {before}", fr: "elle a la même couleur que {before}", it: "ha lo stesso colore di {before}"}
    short: {en: same colour, fr: même couleur, it: stesso colore}
    picture: 2c 9c
    touches: [colours]
    if: card.colour == $before.colour
  other-colour:
    says: {en: "it has a different colour from {before}", fr: "elle n’a pas la même couleur que {before}", it: "ha un colore diverso da {before}"}
    short: {en: other colour, fr: autre couleur, it: altro colore}
    picture: 2c ≠ 9b
    touches: [colours]
    if: card.colour != $before.colour
  led-colour:
    says: {en: it has the colour that was led, fr: elle est de la couleur demandée, it: è del colore di uscita}
    short: {en: colour led, fr: couleur demandée, it: colore di uscita}
    picture: 6d → 3d
    uses: [led, colour_of(card)]
    about: [card, me]
    touches: [colours]
    if: led and colour_of(card) == led
  higher:
    says: {en: "it is higher than {before}", fr: "elle est plus grande que {before}", it: "è più alta di {before}"}
    short: {en: higher, fr: plus grande, it: più alta}
    picture: 8d > 3a
    touches: [order]
    if: card.value > $before.value
  lower:
    says: {en: "it is lower than {before}", fr: "elle est plus petite que {before}", it: "è più bassa di {before}"}
    short: {en: lower, fr: plus petite, it: più bassa}
    picture: 3d < 8a
    touches: [order]
    if: card.value < $before.value
  apart:
    says: {en: "it is {n} more or {n} less than {before}", fr: "elle vaut {n} de plus ou de moins que {before}", it: "vale {n} in più o in meno di {before}"}
    short: "± {n}"
    picture: 5b ± 6c
    blanks:
      n: {kind: number, only: [1..5]}
    touches: [gap]
    if: abs(card.value - $before.value) == $n
  more-by:
    says: {en: "it is exactly {n} more than {before}", fr: "elle vaut exactement {n} de plus que {before}", it: "vale esattamente {n} in più di {before}"}
    short: "+ {n}"
    picture: 5b +1 6c
    blanks:
      n: {kind: number, only: [1..5]}
    touches: [order, gap]
    if: card.value == $before.value + $n
  less-by:
    says: {en: "it is exactly {n} less than {before}", fr: "elle vaut exactement {n} de moins que {before}", it: "vale esattamente {n} in meno di {before}"}
    short: "− {n}"
    picture: 6c −1 5b
    blanks:
      n: {kind: number, only: [1..5]}
    touches: [order, gap]
    if: card.value == $before.value - $n
  makes-more:
    says: {en: "it makes more than {n} with {before}", fr: "elle fait plus de {n} avec {before}", it: "fa più di {n} con {before}"}
    short: {en: "sum > {n}", fr: "somme > {n}", it: "somma > {n}"}
    picture: 8a + 7d >
    blanks:
      n: {kind: number, only: [1..19]}
    if: card.value + $before.value > $n
  makes-less:
    says: {en: "it makes less than {n} with {before}", fr: "elle fait moins de {n} avec {before}", it: "fa meno di {n} con {before}"}
    short: {en: "sum < {n}", fr: "somme < {n}", it: "somma < {n}"}
    picture: 1a + 2d <
    blanks:
      n: {kind: number, only: [2..20]}
    if: card.value + $before.value < $n
  same-parity:
    says:
      en: it is even on an even card, or odd on an odd one
      fr: elle est paire sur une carte paire, ou impaire sur une impaire
      it: è pari su una carta pari, o dispari su una dispari
    short: {en: same parity, fr: même parité, it: stessa parità}
    picture: 2b 6c
    touches: [parities]
    if: (card.value + $before.value) % 2 == 0
  other-parity:
    says:
      en: it is even on an odd card, or odd on an even one
      fr: elle est paire sur une carte impaire, ou impaire sur une paire
      it: è pari su una carta dispari, o dispari su una pari
    short: {en: even and odd, fr: pair et impair, it: pari e dispari}
    picture: 2b 5c
    touches: [parities]
    if: (card.value + $before.value) % 2 == 1
  double:
    says: {en: "it is double or half {before}", fr: "c’est le double ou la moitié de {before}", it: "è il doppio o la metà di {before}"}
    short: {en: double or half, fr: double ou moitié, it: doppio o metà}
    picture: 3b ×2 6b
    touches: [gap]
    if: card.value == 2 * $before.value or 2 * card.value == $before.value
  sandwich:
    says: {en: "it makes a sandwich like 4, 7, 4", fr: "elle fait un sandwich comme 4, 7, 4", it: "forma un panino come 4, 7, 4"}
    short: {en: sandwich, fr: sandwich, it: panino}
    picture: 4a 7b 4d
    about: [laid]
    if: count($heap) >= 3 and card.value == from_top($heap, 3).value
  run:
    says: {en: "it ends a run like 4, 5, 6", fr: "elle termine une suite comme 4, 5, 6", it: "chiude una scala come 4, 5, 6"}
    short: {en: run, fr: suite, it: scala}
    picture: 4a 5b 6d
    about: [laid]
    touches: [order, gap]
    if: count($heap) >= 3 and card.value == from_top($heap, 2).value + 1 and card.value == from_top($heap, 3).value + 2
  same-as-first:
    says: {en: it has the same number as the first card in the centre, fr: elle a le même nombre que la première carte du milieu, it: ha lo stesso numero della prima carta al centro}
    short: {en: like the first, fr: comme la première, it: come la prima}
    picture: 4a … 4d
    uses: [table]
    about: [laid]
    if: count($heap) > 1 and card.value == first($heap).value
  before-is-number:
    says: {en: "{before} is {n}", fr: "{before} est {n}", it: "{before} è {n}"}
    short: {en: "on {n}", fr: "sur {n}", it: "su {n}"}
    picture: ↓ 6a
    blanks: {n: card-number}
    if: $before.value == $n
  before-is-colour:
    says: {en: "{before} is {colour}", fr: "{before} est {colour}", it: "{before} è {colour}"}
    short: {en: "on {colour_short}", fr: "sur du {colour_short}", it: "sul {colour_short}"}
    picture: ↓ 1d 8d
    blanks: {colour: colour}
    if: $before.colour == $colour
