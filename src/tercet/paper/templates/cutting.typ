// Sheets of cards to cut out, and their backs.

#import "base.typ": *

#let margin = 9mm
#let foot = sized(6.5mm, large: 14mm)

// Measured from the left in every language, or fronts and backs would change places.
#let place-left = if direction == ltr { place } else {
  (body, ..offsets) => place(left, ..offsets, align(start, body))
}

// Lays out cells in the same place on every sheet, centred across it so that backs line up.
#let cutting-sheet(shape, cells, extra) = page(margin: margin, layout(room => {
  let (width, height) = (shape.width * 1mm, shape.height * 1mm)
  if shape.turned { (width, height) = (height, width) }
  let x = (room.width - width * shape.columns) / 2
  let y = (room.height - foot - height * shape.rows) / 2
  for (column, row, angle, body) in cells {
    let card = block(width: shape.width * 1mm, height: shape.height * 1mm, body)
    place-left(dx: x + column * width, dy: y + row * height, if shape.turned {
      rotate(angle, reflow: true, card)
    } else { card })
  }
  extra(x, y, width, height)
}))

#let ruler-length = doc.ruler_mm * 1mm
#let ruler = box(width: ruler-length, height: 2.6mm, {
  place(bottom + left, line(length: ruler-length, stroke: 0.8pt))
  for mark in range(calc.quo(doc.ruler_mm, 5) + 1) {
    let length = if calc.even(mark) { 2.6mm } else { 1.3mm }
    place(bottom + left, dx: mark * 5mm, line(angle: 90deg, length: length, stroke: 0.8pt))
  }
})

// Shared between neighbours and running past the cards, so that no cut removes another's guide.
#let cut-lines(shape, x, y, width, height) = {
  let pen = if doc.black or doc.large { 0.8pt } else { 0.4pt + rgb("#8d94a6") }
  for column in range(shape.columns + 1) {
    place-left(dx: x + column * width, line(angle: 90deg, length: 100%, stroke: pen))
  }
  for row in range(shape.rows + 1) {
    place-left(dy: y + row * height, line(length: 100%, stroke: pen))
  }
}

// Each note stays between two cut lines.
#let foot-notes(part, x, y, width, height) = {
  let name = (..part.marks, part.title).join(" · ")
  let columns = part.grid.columns
  let top = y + height * part.grid.rows + 1.5mm
  let note(column, body) = place-left(
    dx: x + column * width + 2mm,
    dy: top,
    block(width: width - 4mm, pdf.artifact(body)),
  )
  set text(size: sized(7pt), fill: muted)
  note(0, shortened(name))
  if width >= ruler-length + 4mm {
    let words = say(if doc.large { "ruler-short" } else { "ruler-long" })
    if columns > 2 {
      note(1, ruler)
      note(2, words)
    } else {
      note(1, if doc.large { stack(spacing: 2mm, ruler, words) } else [#ruler~~#say("ruler-short")])
    }
  } else {
    // Narrower cards than the ruler leave a side margin to stand it in.
    let upright = rotate(-90deg, reflow: true, ruler)
    place-left(dx: x - 7mm, dy: y + (height - ruler-length) / 2, upright)
    note(1, say("ruler-medium"))
  }
}

#let card-text(shape, caption) = {
  set text(size: sized(if shape.width < 50 { 8.5pt } else { 10.5pt }))
  set par(leading: 0.4em)
  caption
}

// The deck's tallest caption sets the room for all, or the art's size would seem a feature.
#let caption-height(shape, labelled, width) = calc.max(
  0mm,
  ..captions(doc.faces.keys(), labelled)
    .filter(caption => caption != "")
    .map(caption => measure(card-text(shape, narrow(caption)), width: width).height + 2mm),
)

#let face(part, number, card, inset, below) = {
  let shape = part.grid
  let inner = shape.width * 1mm - 2 * inset
  let names = (
    if part.first != none { say("card", number: number) },
    if part.letter != "" { say("deck", letter: part.letter) },
  )
  let head = card-text(shape, strong(grid(columns: (1fr, auto), ..names)))
  pad(inset, context {
    let above = if names == (none, none) { 0mm } else { measure(head).height + 1.8mm }
    let room = shape.height * 1mm - 2 * inset - above - below
    set block(spacing: 0pt, width: inner)
    block(height: above, head)
    if not part.blank {
      block(height: room, align(center + horizon, art(card, calc.min(inner, room / 1.4))))
      let label = card-text(shape, narrow(caption(card, part.labelled)))
      block(inset: (top: 1.2mm), align(sized(center, large: start), label))
    }
  })
}

#let fronts(part) = context {
  let shape = part.grid
  let inset = sized(if shape.width < 50 { 2.5mm } else { 3.2mm }, large: 4.5mm)
  let below = caption-height(shape, part.labelled, shape.width * 1mm - 2 * inset)
  let cells = part
    .cards
    .enumerate()
    .map(((i, card)) => (
      calc.rem(i, shape.columns),
      calc.quo(i, shape.columns),
      -90deg,
      face(part, if part.first != none { part.first + i }, card, inset, below),
    ))
  cutting-sheet(shape, cells, (..position) => {
    cut-lines(shape, ..position)
    foot-notes(part, ..position)
  })
}

// Three linked rings, far from every edge: a printer may shift the second side by millimetres.
#let emblem(side) = block(width: side, height: side, for turn in range(3) {
  let angle = turn * 120deg - 90deg
  place(
    center + horizon,
    dx: calc.cos(angle) * side * 0.19,
    dy: (calc.sin(angle) + 0.25) * side * 0.19,
    circle(radius: side * 0.28, stroke: side * 0.035 + accent),
  )
})

#let backs(part) = {
  let shape = part.grid
  let back = align(center + horizon, emblem(shape.width * 0.5mm))
  let cells = range(part.cards.len()).map(i => (
    shape.columns - 1 - calc.rem(i, shape.columns),
    calc.quo(i, shape.columns),
    90deg,
    back,
  ))
  cutting-sheet(shape, cells, (..position) => none)
}
