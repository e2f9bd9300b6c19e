// Sheets of cards to cut out, and their backs.

#import "base.typ": *

#let margin = 9mm
#let foot = sized(6.5mm, large: 14mm)

// Measured from the left in every language, or fronts and backs would change places.
#let place-left = if direction == ltr { place } else {
  (body, ..offsets) => place(left, ..offsets, align(start, body))
}

#let ruler-length = doc.ruler_mm * 1mm
#let segment(from, by) = (curve.move(from), curve.line(by, relative: true))
#let ruler = box(width: ruler-length, height: 2.6mm, curve(
  stroke: 0.8pt,
  ..segment((0mm, 2.6mm), (ruler-length, 0mm)),
  ..for mark in range(calc.quo(doc.ruler_mm, 5) + 1) {
    segment((mark * 5mm, 2.6mm), (0mm, if calc.even(mark) { -2.6mm } else { -1.3mm }))
  },
))

// Shared between neighbours and running past the cards, so that no cut removes another's guide.
#let cut-lines(shape, x, y, width, height) = {
  let pen = if doc.black or doc.large { 0.8pt } else { 0.4pt + rgb("#8d94a6") }
  let (across, down) = (paper.width - 2 * margin, paper.height - 2 * margin)
  place-left(curve(
    stroke: pen,
    ..for column in range(shape.columns + 1) { segment((x + column * width, 0mm), (0mm, down)) },
    ..for row in range(shape.rows + 1) { segment((0mm, y + row * height), (across, 0mm)) },
  ))
}

// Each note stays between two cut lines.
#let foot-notes(part, x, y, width, height) = {
  let name = (..part.marks, doc.name).join(" · ")
  let columns = part.grid.columns
  let top = y + height * part.grid.rows + 1.5mm
  let note(column, body) = place-left(
    dx: x + column * width + 2mm,
    dy: top,
    block(width: width - 4mm, pdf.artifact(body)),
  )
  set text(size: sized(7pt), fill: muted)
  note(0, stack(spacing: sized(1mm, large: 2mm), shortened(name), ordered(shortened(part.code))))
  if width >= ruler-length + 4mm {
    let short = say("{mm} mm at 100%", mm: doc.ruler_mm)
    let words = if doc.large { short } else { say("This ruler is {mm} mm long when printed at 100%.", mm: doc.ruler_mm) }
    if columns > 2 {
      note(1, ruler)
      note(2, words)
    } else {
      note(1, if doc.large { stack(spacing: 2mm, ruler, words) } else [#ruler~~#short])
    }
  } else {
    // Narrower cards than the ruler leave a side margin to stand it in.
    let upright = rotate(-90deg, reflow: true, ruler)
    place-left(dx: x - 7mm, dy: y + (height - ruler-length) / 2, upright)
    note(1, say("The ruler is {mm} mm at 100%.", mm: doc.ruler_mm))
  }
}

// Lays out cards in the same place on every sheet, centred across it so that backs line up.
// A card is a list of pieces, each with its offsets: nested blocks cost much memory.
// A sheet with no `guides` to cut by is a back, and so is mirrored.
#let cutting-sheet(part, cards, guides: none) = page(margin: margin, {
  let (shape, back) = (part.grid, guides == none)
  let (width, height) = (shape.width * 1mm, shape.height * 1mm)
  if shape.turned { (width, height) = (height, width) }
  let x = (paper.width - 2 * margin - width * shape.columns) / 2
  let y = (paper.height - 2 * margin - foot - height * shape.rows) / 2
  for (i, pieces) in cards.enumerate() {
    let (row, column) = (calc.quo(i, shape.columns), calc.rem(i, shape.columns))
    if back { column = shape.columns - 1 - column }
    let (left, top) = (x + column * width, y + row * height)
    let put(x, y) = for (dx, dy, body) in pieces { place-left(dx: x + dx, dy: y + dy, body) }
    if shape.turned {
      let card = block(width: height, height: width, put(0mm, 0mm))
      place-left(dx: left, dy: top, rotate(if back { 90deg } else { -90deg }, reflow: true, card))
    } else { put(left, top) }
  }
  if not back { guides(shape, x, y, width, height) + foot-notes(part, x, y, width, height) }
})

#let card-size(shape) = sized(if shape.width < 50 { 8.5pt } else { 10.5pt })
#let card-leading = 0.4em

// The deck's tallest caption sets the room for all, or the art's size would seem a feature.
#let plan-fronts(part) = {
  let shape = part.grid
  let inset = sized(if shape.width < 50 { 2.5mm } else { 3.2mm }, large: 4.5mm)
  let inner = shape.width * 1mm - 2 * inset
  let style(words) = {
    set par(leading: card-leading)
    text(size: card-size(shape), words)
  }
  let captions = captions-within(inner, part.labelled, style)
  let tall(words) = if words == "" { 0mm } else { measure(style(words), width: inner).height + 2mm }
  let above = if part.first == none and part.corner == "" { 0mm } else { tall("A") - 0.2mm }
  let below = calc.max(..captions.values().map(tall))
  let room = shape.height * 1mm - 2 * inset - above - below
  (inset: inset, inner: inner, top: inset + above, room: room, captions: captions)
}

#let face(part, number, card) = {
  let (inset, inner, top, room, captions) = part.plan
  let words(y, side, body) = ((inset, y, block(width: inner, align(side, body))),)
  let bold = text.with(weight: "bold")
  let names = (
    if number != none { say("Card {number}", number: number) },
    if part.corner != "" { h(1fr) + part.corner },
  )
  ()
  if names != (none, none) { words(inset, start, bold(names.join())) }
  if not part.blank {
    let width = calc.min(inner, room / 1.4)
    ((inset + (inner - width) / 2, top + (room - width * 1.4) / 2, art(card, width)),)
    let caption = captions.at(card)
    if caption != "" { words(top + room + 1.2mm, sized(center, large: start), caption) }
  }
}

#let fronts(part) = {
  let front((i, card)) = face(part, if part.first != none { part.first + i }, card)
  set text(size: card-size(part.grid))
  set par(leading: card-leading)
  cutting-sheet(part, part.cards.enumerate().map(front), guides: cut-lines)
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
  let back = align(center + horizon, if doc.back == () { emblem(shape.width * 0.5mm) } else {
    let room = (width: (shape.width - 12) * 1mm, height: (shape.height - 12) * 1mm)
    pdf.artifact(image(bytes(doc.back), fit: "contain", ..room))
  })
  let whole = (0mm, 0mm, block(width: shape.width * 1mm, height: shape.height * 1mm, back))
  cutting-sheet(part, ((whole,),) * part.cards.len())
}
