// The fonts have no emoji. Each gets a sign of the same meaning, or else a star, under which it can still be searched for.

// With the older symbols that the fonts lack too.
#let lacking = (
  "[\p{Emoji_Presentation}[\p{Extended_Pictographic}&&[\u{1F000}-\u{1FFFF}]]\u{2607}\u{2608}\u{2630}-\u{2637}"
    + "\u{269D}-\u{269F}\u{26A8}\u{26A9}\u{26B0}\u{26B1}\u{26B3}-\u{2700}\u{2716}\u{303D}\u{3297}\u{3299}]"
)
#let any = "[\p{Extended_Pictographic}\p{Emoji_Presentation}]"
#let marks = "[\u{FE0E}\u{FE0F}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]"
#let pattern = regex((
  "[0-9#*]\u{FE0F}?\u{20E3}", // a keycap
  "[\u{1F1E6}-\u{1F1FF}]{1,2}", // a flag
  any + marks + "*(\u{200D}" + any + marks + "*)+", // several, joined into one
  lacking + marks + "*",
  any + marks + "+", // a symbol that the fonts have, asked for in colour
).join("|"))

#let signs = ("➕": "+", "➖": "−", "✖": "×", "➗": "÷", "🟰": "=", "❓": "?", "❔": "?", "❗": "!", "❕": "!", "💯": "100")
#let keycap(words) = box(stroke: 0.05em, radius: 0.15em, inset: (x: 0.15em), outset: (y: 0.15em), words)

#let sign-for(emoji) = {
  let points = emoji.codepoints()
  let first = points.first()
  if points.last() == "\u{20E3}" { keycap(first) }
  else if first == "🔟" { keycap("10") }
  else if 0x1F1E6 <= first.to-unicode() and first.to-unicode() <= 0x1F1FF {
    keycap(points.map(point => str.from-unicode(point.to-unicode() - 0x1F1E6 + 65)).join())
  }
  else if first.contains(regex(lacking)) or "\u{200D}" in emoji { signs.at(first, default: "★") }
  else { first }
}

#let stand-in(emoji) = box({
  let sign = sign-for(emoji.text)
  if sign == "★" { place(text(fill: white.transparentize(100%), emoji)) }
  sign
})
