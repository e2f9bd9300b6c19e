// Numbered cards that stay on their page, as large as it allows.

#import "base.typ": *

#let gap = 5mm
#let least = sized(20mm, large: 24mm)

#let caption-style = text.with(size: sized(10pt))

#let captions(part) = {
  let cards = wordiest(part.labelled)
  cards.slice(0, calc.min(cards.len(), 12)).map(card => caption(card, part.labelled)).dedup()
}

// Whether every card's words can follow its number, in a place so wide. Needs a context.
#let fits-on-one-line(part, width) = {
  let wide(words) = measure(caption-style(words)).width
  let widest = calc.max(..captions(part).map(wide))
  if part.labelled { return doc.large and widest < 1.3 * width }
  widest + sized(8.5mm, large: 14mm) < width
}

// What goes under a card.
#let card-caption(number, words, labelled, inline) = {
  set text(size: sized(10pt))
  set par(leading: 0.4em)
  let name = text(weight: "bold", if labelled { say("Card {number}", number: number) } else {
    text(sized(12pt, large: 20pt))[#number]
  })
  if words == "" {
    name
  } else if not inline {
    stack(spacing: 0.5em, name, words)
  } else if labelled {
    say("{name}: {label}", sense: "a card’s number, then its label", name: name, label: words)
  } else {
    // Apart, or "3 red" would seem to count the shapes.
    h(0.3em) + name + h(1fr) + words + h(0.3em)
  }
}

// The number of columns that makes the cards largest, and how wide they then are.
#let best-fit(part, width, height) = {
  let count = part.cards.len()
  let worded = captions(part)
  // A term is graded by what lies in its rows and columns.
  let across = if part.at("square", default: false) { (3,) } else { range(3, 8) }
  let fits = across.map(columns => {
    let rows = calc.ceil(count / columns)
    let cell = (width - (columns - 1) * gap) / columns
    let under(across) = {
      let inline = fits-on-one-line(part, across)
      let tall(words) = {
        let words = if inline { words } else { broken(words, across, style: caption-style) }
        measure(card-caption(count, words, part.labelled, inline), width: across).height
      }
      let below = calc.max(..worded.map(tall)) + 1.5mm
      calc.min(cell, ((height - (rows - 1) * gap) / rows - below) / 1.4, 58mm)
    }
    // A short caption is only as wide as its card, and so may need more lines than in the whole cell.
    let art = under(cell)
    if not part.labelled and art >= least { art = under(art - 3mm) }
    // Full rows look right, so they are worth slightly smaller cards.
    let full = calc.rem(count, columns) == 0 and art >= least
    (columns: columns, cell: cell, art: art, merit: art * if full { 1.2 } else { 1 })
  })
  fits.sorted(key: fit => fit.merit).last()
}

#let numbered-cards(part, fit) = {
  let width = if part.labelled { fit.cell } else { fit.art }
  let cell((number, card)) = {
    let below = block(width: width, card-caption(
      number,
      fit.captions.at(card),
      part.labelled,
      fit.inline,
    ))
    grid.cell(breakable: false, stack(spacing: 1.5mm, picture(card, fit.art), below))
  }
  let cells = part.cards.enumerate(start: 1).map(cell)
  let columns = (1fr,) * fit.columns
  card-grid(columns: columns, gutter: gap, align: sized(center, large: start), ..cells)
}

// A claim of other than three cards gets one wide box for its numbers.
#let answer-boxes(count, three: true) = if count > 0 {
  let across = if count > 12 or calc.rem(count, 3) != 0 { sized(4, large: 3) } else { 3 }
  let side = sized(if count > 12 { 8mm } else { 11mm }, large: 16mm)
  let boxes = if three { number-boxes(side) } else {
    rect(width: 92%, height: side, radius: 1mm, stroke: hairline)
  }
  grid(
    columns: (1fr,) * across, row-gutter: sized(3.5mm, large: 7mm),
    align: sized(center, large: start), ..(boxes,) * count,
  )
}

// Room for the cards between what comes before and after them. The latter goes overleaf rather
// than make them too small, and only as a last resort do the cards themselves run over.
#let plan-page(part, before, after) = {
  let room = room-of(part)
  let used(body) = if body == none { 0mm } else { measure(body, width: room.width).height + 6mm }
  let (free, wanted) = (room.height - used(before) - 1mm, used(after))
  let together = best-fit(part, room.width, free - wanted)
  let shared = together.art >= sized(least, large: 32mm)
  let fit = if shared { together } else { best-fit(part, room.width, free) }
  if fit.art < least { fit = (columns: 3, cell: (room.width - 2 * gap) / 3, art: 36mm) }
  let width = if part.labelled { fit.cell } else { fit.art }
  let more = (
    inline: fits-on-one-line(part, width),
    captions: captions-within(width, part.labelled, caption-style),
    shared: shared,
    long: wanted > room.height - 15mm,
  )
  fit + more
}

#let filled-page(part, before, after) = {
  before
  block(spacing: 6mm, numbered-cards(part, part.plan))
  if after != none {
    let title = if not part.plan.shared { heading(level: 2, say("Your answers")) }
    block(spacing: 6mm, breakable: part.plan.long, title + after)
  }
}

#let around-board(part) = (
  {
    if not doc.large { masthead(part) }
    if part.task != "" { par(part.task) }
    cue-legend
  },
  answer-boxes(part.answers, three: part.three),
)

#let plan-board(part) = plan-page(part, ..around-board(part))
#let board(part) = sheet(part, filled-page(part, ..around-board(part)))
