// The memo of a game of secret rules, and the notebook of one player.
#import "common.typ": *

#let memo(part, room) = {
  let example(numbers, width) = grid(
    columns: (auto,) * 4, column-gutter: 1.5mm, row-gutter: 2pt, align: center + horizon,
    picture(numbers.at(0), width: width), "→", picture(numbers.at(1), width: width), picture(numbers.at(2), width: width),
    ..(part.captions.last, "", part.captions.obeys, part.captions.breaks).map(words => text(size: 7.5pt, fill: quiet, words)),
  )
  let body(size, card) = {
    masthead(part)
    stand-ins(part.key)
    block(text(size: 15pt, weight: "bold", fill: accent, part.heading))
    set text(size: size)
    grid(columns: (1fr, 1fr), stroke: hairline, inset: 2mm, ..part.entries.map(entry => grid.cell(breakable: false, grid(
      columns: (auto, 1fr), column-gutter: 3mm,
      picture(entry.card, width: card),
      { par(leading: 0.35em, strong(entry.phrase)); if entry.example != () { block(above: 2mm, example(entry.example, card * 0.5)) } },
    ))))
  }
  let tries = range(22, 11, step: -1).map(card => (7pt + card * 0.2pt, card * 1mm))
  let fitting = tries.find(each => height-of(body(..each), room) <= room.height - 1pt)
  body(..if fitting == none { tries.at(4) } else { fitting })
}

#let notebook(part, room) = {
  let count = part.players.len()
  let body(card, log) = {
    set text(size: 10pt)
    masthead(part)
    to-fill(part.blanks)
    block(part.help)
    table(
      columns: (auto, 1fr, ..(calc.min(22mm, 96mm / count),) * count), inset: (x: 4pt, y: 2pt), align: horizon,
      stroke: (x, y) => (y: 0.5pt, left: if x == 1 { none } else { 0.5pt }, right: if x > 0 { 0.5pt }),
      fill: (x, y) => if y == 0 { tint },
      table.header(
        table.cell(colspan: 2, inset: 5pt, strong(part.heading)),
        ..part.players.map(player => align(center, text(size: 8.5pt, weight: "bold", player))),
      ),
      ..part.entries.map(entry => (
        picture(entry.card, width: card), par(leading: 0.35em, text(size: 9.5pt, entry.phrase)), ..([],) * count,
      )).flatten(),
    )
    section(part.log)
    table(
      columns: (auto, ..(1fr,) * 12), rows: log, align: horizon, stroke: 0.5pt, inset: (y: 0pt), fill: (x, y) => if x == 0 { tint },
      ..part.players.map(player => (text(size: 8.5pt, weight: "bold", player), ..([],) * 12)).flatten(),
    )
  }
  let tries = range(20, 9, step: -1).map(size => (size * 0.5mm, 2mm + size * 0.4mm))
  let fitting = tries.find(each => height-of(body(..each), room) <= room.height - 1pt)
  body(..if fitting == none { tries.at(4) } else { fitting })
}
