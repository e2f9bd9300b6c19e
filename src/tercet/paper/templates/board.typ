// Numbered cards that stay on their page, as large as it allows.

#import "base.typ": *

#let gap = 5mm
#let least = sized(20mm, large: 24mm)

#let tag(number, card, labelled) = {
  set text(size: sized(10pt))
  set par(leading: 0.4em)
  let words = caption(card, labelled)
  if labelled {
    stack(spacing: 0.5em, strong[Card #number], words)
  } else {
    // Apart, or "3 red" would seem to count the shapes.
    let name = text(size: sized(12pt, large: 20pt), strong(str(number)))
    grid(columns: (auto, 1fr), column-gutter: 0.5em, align: (left, right), inset: (x: 1mm), name, words)
  }
}

// The number of columns that makes the cards largest, and how wide they then are.
#let best-fit(part, width, height) = {
  let count = part.cards.len()
  let fits = range(3, 8).map(columns => {
    let rows = calc.ceil(count / columns)
    let cell = (width - (columns - 1) * gap) / columns
    let within(across) = {
      let tags = doc.longest.map(card => measure(tag(count, card, part.labelled), width: across))
      let below = calc.max(..tags.map(size => size.height)) + 1.5mm
      calc.min(across, ((height - (rows - 1) * gap) / rows - below) / 1.4, 58mm)
    }
    // A short tag is only as wide as its card, and so may need more lines than in the whole cell.
    let art = if part.labelled { within(cell) } else { within(calc.max(within(cell) - 3mm, 10mm)) }
    // Full rows look right, so they are worth slightly smaller cards.
    (columns: columns, art: art, merit: art * if calc.rem(count, columns) == 0 { 1.3 } else { 1 })
  })
  fits.sorted(key: fit => fit.merit).last()
}

#let spread(part, columns, width) = grid(
  columns: (1fr,) * columns, gutter: gap,
  ..part.cards.enumerate(start: 1).map(((number, card)) => grid.cell(
    breakable: false, align: sized(center, large: left),
    stack(spacing: 1.5mm, picture(card, width), block(
      width: if part.labelled { 100% } else { width }, tag(number, card, part.labelled),
    )),
  )),
)

#let answer-boxes(count) = if count > 0 {
  let across = if count > 12 or calc.rem(count, 3) != 0 { sized(4, large: 3) } else { 3 }
  let boxes = number-boxes(sized(if count > 12 { 8mm } else { 11mm }, large: 16mm))
  grid(
    columns: (1fr,) * across, row-gutter: sized(3.5mm, large: 7mm),
    align: sized(center, large: left), ..(boxes,) * count,
  )
}

// The cards, between what comes before and after them. The latter goes overleaf rather than
// make them too small, and only as a last resort do the cards themselves run over.
#let filled-page(part, before, after) = layout(room => {
  let used(body) = if body == none { 0mm } else { measure(body, width: room.width).height + 6mm }
  let free = room.height - used(before) - 1mm
  let together = best-fit(part, room.width, free - used(after))
  let shared = together.art >= sized(least, large: 32mm)
  let fit = if shared { together } else { best-fit(part, room.width, free) }
  if fit.art < least { fit = (columns: 3, art: 36mm) }
  before
  block(spacing: 6mm, spread(part, fit.columns, fit.art))
  if after != none { block(spacing: 6mm, breakable: used(after) > room.height, after) }
})

#let board(part) = sheet(part, filled-page(
  part,
  {
    masthead(part)
    if part.task != "" { par(part.task) }
    cue-legend(part.cues)
  },
  answer-boxes(part.answers),
))
