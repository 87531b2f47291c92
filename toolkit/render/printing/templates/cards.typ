// Nine cards to a page, edge to edge, so that one cut serves two cards.
#import "common.typ": data, picture, quiet

#let (wide, high) = (60mm, 84mm)
#let (left-edge, top-edge) = ((data.width * 1mm - 3 * wide) / 2, (data.height * 1mm - 3 * high) / 2 - 3mm)

#let cut-marks(rows) = {
  let mark(x, y, dx, dy) = place(line(start: (x, y), end: (x + dx, y + dy), stroke: 0.5pt))
  for column in range(4) {
    mark(left-edge + column * wide, top-edge - 1mm, 0mm, -4mm)
    mark(left-edge + column * wide, top-edge + rows * high + 1mm, 0mm, 3mm)
  }
  for row in range(rows + 1) {
    mark(left-edge - 1mm, top-edge + row * high, -6mm, 0mm)
    mark(left-edge + 3 * wide + 1mm, top-edge + row * high, 6mm, 0mm)
  }
}

#let side(part, numbers, caption, backs: false) = page(margin: 0mm, {
  for (at, number) in numbers.enumerate() {
    let column = if backs { 2 - calc.rem(at, 3) } else { calc.rem(at, 3) }
    // A back is a little smaller, since no printer lines the two sides up exactly.
    let inset = if backs { 2mm } else { 0mm }
    place(dx: left-edge + column * wide + inset, dy: top-edge + calc.quo(at, 3) * high + inset * 1.4,
      picture(if backs { part.back } else { number }, width: wide - 2 * inset))
  }
  if not backs { cut-marks(calc.ceil(numbers.len() / 3)) }
  place(dx: left-edge, dy: top-edge + 3 * high + 5mm, block(width: 3 * wide,
    text(size: 6.5pt, fill: quiet, par(leading: 0.35em, (caption, ..part.credits).join(" ")))))
})

#let deck(part) = for sheet in part.sheets {
  side(part, sheet.cards, sheet.caption)
  if part.back != none { side(part, sheet.cards, part.back_caption, backs: true) }
}
