// Sheets that pupils fill in as they play.
#import "common.typ": *

#let heads(..cells) = cells.pos().map(cell => table.cell(fill: tint, text(weight: "bold", cell)))

// What is counted by strokes has a column for them, and one for their total.
#let widths(columns) = {
  let total = if columns.len() > 1 { 16mm } else { 24mm }
  columns.map(each => if each.strokes { (2fr, total) } else { 1fr }).flatten()
}

#let record(part, recipe, height) = block(height: height, breakable: false, grid(
  rows: (auto, 1fr), row-gutter: 3mm,
  {
    if recipe.title != none { text(size: 14pt, weight: "bold", fill: accent, recipe.title); parbreak() }
    block(above: 1.1em)[#recipe.guess #blank(22mm)]
  },
  table(
    columns: (auto, ..widths(recipe.columns), if recipe.columns == () { 1fr } else { 44mm }),
    rows: (auto, ..(1fr,) * part.games), stroke: 0.6pt, align: center + horizon,
    ..heads(
      part.game,
      ..recipe.columns.map(each => if each.strokes { (each.title, part.total) } else { each.title }).flatten(),
      part.winner,
    ),
    ..range(part.games).map(game => (
      text(size: 16pt, weight: "bold", str(game + 1)), ..widths(recipe.columns).map(_ => []),
      par(leading: 0.3em, {
        recipe.sides.map(side => ring(size: 8mm, text(size: if side.len() > 2 { 9pt } else { 12pt }, side))).join(" ")
      }),
    )).flatten(),
  ),
))

#let tally(part, room) = {
  set text(size: 12pt)
  let top = {
    masthead(part)
    to-fill(part.blanks)
    let five = box(width: 22pt, height: 12pt, baseline: 2pt, {
      for stroke in range(4) { place(line(start: (3pt + stroke * 5pt, 0pt), length: 12pt, angle: 90deg)) }
      place(line(start: (0pt, 10pt), end: (21pt, 2pt)))
    })
    panel(text(size: 11pt, grid(columns: (1fr, auto), column-gutter: 1em, align: horizon, part.help, if part.strokes [#five = 5])))
  }
  let height = (room.height - height-of(top, room) - 2mm) / part.recipes.len() - 6mm
  top
  for recipe in part.recipes { block(above: 6mm, record(part, recipe, calc.max(height, 60mm))) }
}

#let scores(part, room) = {
  set text(size: 12pt)
  let top = { masthead(part); to-fill(part.blanks) }
  let each = calc.max(1, part.columns.len())
  let header = heads(part.corner, ..part.sides)
  if part.columns != () {
    header = (
      table.cell(rowspan: 2, fill: tint, strong(part.corner)),
      ..part.sides.map(side => table.cell(colspan: each, fill: tint, strong(side))),
      ..(part.columns * part.sides.len()).map(words => table.cell(fill: tint, inset: (x: 1pt), text(size: calc.min(10pt, 82pt / (each * part.sides.len())), words))),
    )
  }
  let count = each * part.sides.len()
  let one-table(height) = block(height: height, above: 5mm, below: 0mm, breakable: false, table(
    columns: (if part.wide { 58mm } else { 20mm }, ..(1fr,) * count),
    rows: (..(auto,) * (1 + int(part.columns != ())), ..(1fr,) * (part.rows.len() + part.totals.len())),
    align: center + horizon,
    stroke: (x, y) => (y: 0.5pt, left: if calc.rem(x - 1, each) == 0 or x == 0 { 1pt } else { hairline }, right: 1pt),
    ..header,
    ..part.rows.map(row => (text(size: 11pt, row), ..([],) * count)).flatten(),
    table.hline(stroke: 1.6pt),
    ..part.totals.map(total => (..heads(total), ..([],) * count)).flatten(),
  ))
  top
  let height = (room.height - height-of(top, room) - 2mm) / part.copies - 5mm
  for _ in range(part.copies) { one-table(calc.max(height, (part.rows.len() + 3) * 6mm)) }
}
