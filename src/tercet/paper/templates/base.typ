// The look that every page shares: sizes, inks, headings, cards and boxes to write in.

#import "fitting.typ": *

#let doc = json(bytes(sys.inputs.document))
// Chinese comes from the system. Unless its fonts are named, a Japanese one may be taken.
#let chinese = ("Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Microsoft YaHei")
#let fonts = ("Atkinson Hyperlegible", "Source Sans Pro", "IBM Plex Sans Arabic") + (
  if doc.language.starts-with("zh") { chinese } else { () }
)
#let direction = if doc.direction == "rtl" { rtl } else { ltr }

// A message with content in its named places. Its own text is never markup.
#let filled(message, ..places) = {
  let (first, ..others) = message.split("{")
  [#first]
  for (name, after) in others.map(piece => piece.split("}")) [#places.at(name)#after]
}

// A message in the reader's language. It must be a literal, for phrases.py to find it.
#let phrase(message, sense: "") = doc.phrases.at(sense + "|" + message.split().join(" "))
#let say(message, sense: "", ..places) = filled(phrase(message, sense: sense), ..places)

#let results = (
  say("same", sense: "a feature’s result"),
  say("different", sense: "a feature’s result"),
  say("two and one", sense: "a feature’s result"),
)
#let yes-and-no = (say("yes"), say("no"))

// A table's cards keep their places in every language, while each cell's words run the reader's way.
#let card-grid(..arguments) = if direction == ltr { grid(..arguments) } else {
  set text(dir: ltr)
  show grid.cell: set text(dir: direction)
  grid(..arguments)
}

// Every size of type goes through here, so that large print has none under 18 pt.
#let sized(usual, large: 18pt) = if doc.large { large } else { usual }
#let body-size = sized(10.5pt)
#let small = text.with(size: sized(8.5pt))

// A copier loses greys and the finest lines, so black ink has neither.
#let accent = if doc.black { black } else { rgb("#1548a8") }
#let muted = if doc.black or doc.large { black } else { rgb("#4d5468") }
#let hairline = if doc.large { 1pt } else if doc.black { 0.8pt } else { 0.6pt + rgb("#8d94a6") }

// A designer's words in a narrow place, and in a paragraph.
#let narrow = within.with(sized(6, large: 3))
#let prose = within.with(16)

#let shortened(words) = layout(size => cut-short(words, size.width))

#let paper = if doc.paper == "letter" { (width: 8.5in, height: 11in) } else {
  (width: 210mm, height: 297mm)
}
#let margins = (x: 16mm, top: 15mm)

#let longest-code = calc.max(..doc.parts.map(part => part.at("code", default: "").len()))
// In large print, all but a short code need a line of their own.
#let code-below(part) = doc.large and part.at("code", default: "").len() > 11
#let foot-margin(part) = {
  let lines = if not code-below(part) { 1 } else if longest-code <= 38 { 2 } else { 3 }
  sized(18mm, large: 14mm + lines * 8mm)
}

// The size of a part's pages, inside their margins.
#let room-of(part) = (
  width: paper.width - 2 * margins.x,
  height: paper.height - margins.top - foot-margin(part),
)

// Among Arabic words, the groups of a code would change places.
#let ordered(code) = if direction == rtl { text(dir: ltr, code) } else { code }

// Spaced out and not bold, so that a copy of a copy can still be typed in.
#let typeable(code) = text(size: sized(9.5pt), fill: black, tracking: 0.04em, ordered(code))
#let reprint-code(code) = if doc.large { ordered(code) } else {
  say("Reprint code {code}", code: typeable(code))
}

// A page of a part, whose foot says what it belongs to. Only a kit's parts have a deck's letter.
#let sheet(part, body) = {
  let in-kit = "letter" in part
  let code = if "code" not in part { none } else if in-kit and not code-below(part) {
    say("Kit code {code}", code: typeable(part.code))
  } else { reprint-code(part.code) }
  let name = (..part.marks, if doc.subtitle == "" { doc.name } else { doc.subtitle }).join(" · ")
  let number = if in-kit or code == none { context counter(page).display() }
  let row(..cells) = {
    let cells = cells.pos().filter(cell => cell != none)
    let columns = (1fr,) + (auto,) * cells.len()
    grid(columns: columns, column-gutter: 6mm, align: bottom, shortened(name), ..cells)
  }
  let footer = small(fill: muted, if code-below(part) {
    stack(spacing: 3mm, row(number), code)
  } else { row(code, number) })
  let margin = (bottom: foot-margin(part))
  page(margin: margin, footer-descent: 0pt, footer: pad(top: 4.5mm, footer), body)
}

// A page's heading. Without one of its own, it takes the title.
#let masthead(part, name: none, beside: none) = {
  let above = (if name == none { doc.subtitle } else { doc.name }, ..part.marks)
  above = above.filter(words => words != "")
  if above != () {
    block(text(fill: muted, strong(prose(above.join(" · ")))))
    v(sized(3mm, large: 4.5mm), weak: true)
  }
  let title = if name != none { heading(name) } else {
    show heading: it => block(prose(doc.name))
    heading(doc.name)
  }
  if beside == none { title } else {
    grid(
      columns: (1fr, auto),
      align: bottom,
      column-gutter: 6mm,
      title, beside,
    )
  }
  block(above: 3.5mm, below: 4mm, line(length: 100%, stroke: 1.5pt + accent))
}

#let drawing(svg, alt, ..size) = image(bytes(svg), format: "svg", alt: alt, ..size)

// A line of a card's own words. The picture's description already says them.
#let lettering(unit, (words, x, y, size, colour, font)) = place(
  top + left,
  dx: (x - 400) * unit,
  dy: y * unit,
  block(width: 800 * unit, align(center, text(
    font: (font, ..fonts),
    size: size * unit,
    weight: "bold",
    fill: rgb(colour),
    top-edge: "baseline",
    words,
  ))),
)

// A copy of one of a designer's pictures, on a drawing with units of this length.
#let stamp-files = doc.stamps.pairs().map(((name, file)) => (name, bytes(file))).to-dict()
#let stamp(unit, (name, x, y, side)) = place(
  top + left,
  dx: (x - side / 2) * unit,
  dy: (y - side / 2) * unit,
  image(stamp-files.at(name), width: side * unit, height: side * unit, fit: "contain"),
)

// Typst remembers what a function returns, so each distinct card is built once for each width.
#let art(card, width) = {
  let face = doc.faces.at(card)
  let svg = if width < 20mm { face.coarse } else { face.svg }
  let shapes = drawing(svg, face.label, width: width, height: width * 1.4)
  if face.lines == () and face.stamps == () { return shapes }
  block(width: width, height: width * 1.4, {
    shapes
    pdf.artifact([#face.stamps.map(stamp.with(width / 200)).join()])
    pdf.artifact([#face.lines.map(lettering.with(width / 200)).join()])
  })
}

// A card with an edge, unless it has a frame, which an edge would make look double.
#let picture(card, width) = block(
  stroke: if not doc.framed { hairline },
  radius: width * 0.07,
  art(card, width),
)

// The cards of an answer, in the order that their numbers are read.
#let thumbnails(cards, width) = stack(
  dir: direction,
  spacing: width / 10,
  ..cards.map(card => picture(card, width)),
)

// Any narrower, and a copier would lose their stripes and dots.
#let least-thumbnail = 10.5mm

#let caption(card, labelled) = {
  let face = doc.faces.at(card)
  if labelled { face.label } else { face.hint }
}

// The document's cards, those with the longest captions first: they set the room for the rest.
#let wordiest(labelled) = doc.faces.keys().sorted(key: card => -caption(card, labelled).len())

// Every card's caption, with lines broken for a place so wide. Needs a context.
#let captions-within(width, labelled, style) = {
  let fitted(card) = (card, broken(caption(card, labelled), width, style: style))
  doc.faces.keys().map(fitted).to-dict()
}

// Cards in reading order, with any words above them, and their captions, unless these are `fitted`.
#let hand(cards, width: 20mm, gap: 2mm, above: none, column: auto, fitted: none) = {
  let below = cards.map(card => if fitted == none { narrow(caption(card, false)) } else {
    fitted.at(card)
  })
  set par(leading: 0.4em)
  block(breakable: false, grid(
    columns: (if column == auto { width } else { column },) * cards.len(), column-gutter: gap, row-gutter: sized(1.5mm, large: 2.5mm),
    align: sized(center, large: start),
    ..if above != none { above.map(words => small(strong(words))) },
    ..cards.map(card => picture(card, width)),
    ..if below.any(words => words != "") { below.map(small) },
  ))
}

// The corner marks, where they stand for colours.
#let cue-legend = if doc.cues != () {
  let mark(cue) = drawing(cue.svg, phrase("Corner mark"), height: 1em)
  let entry(cue) = [#box(baseline: 0.15em, mark(cue))~#cue.word]
  block[#say("The corner mark gives the colour:") #h(0.5em) #doc.cues.map(entry).join(h(1.1em))]
}

// Drawn, because the fonts have neither. The words beside them always say the same.
#let tick-or-cross(holds) = box(width: 0.8em, height: 0.68em, curve(
  stroke: (
    thickness: 0.14em,
    paint: if holds { accent } else { black },
    cap: "round",
    join: "round",
  ),
  ..if holds {
    (curve.move((0.05em, 0.38em)), curve.line((0.28em, 0.63em)), curve.line((0.72em, 0.05em)))
  } else {
    (curve.move((0.1em, 0.05em)), curve.line((0.68em, 0.63em)))
    (curve.move((0.68em, 0.05em)), curve.line((0.1em, 0.63em)))
  },
))

#let tick-box = box(
  width: 0.95em,
  height: 0.95em,
  baseline: 0.14em,
  radius: 1.5pt,
  stroke: hairline,
)
#let blank(width) = box(width: width, height: 1em, baseline: 0.2em, stroke: (bottom: hairline))

// Room for the three card numbers of a match.
#let number-boxes(side) = stack(
  dir: ltr,
  spacing: 1mm,
  ..(rect(width: side, height: side, radius: 1mm, stroke: hairline),) * 3,
)

#let ruled = table.with(
  inset: (x: sized(2mm, large: 2.5mm), y: 2mm),
  align: horizon,
  stroke: (column, row) => (bottom: if row == 0 { 1pt + accent } else { hairline }),
)

// Lines that each hang from a mark.
#let marked(lines, gap: 0.7em) = grid(
  columns: (auto, 1fr), column-gutter: 0.55em, row-gutter: gap,
  ..lines.flatten().map(grid.cell.with(breakable: false)),
)

// Cards to read aloud, each after its number.
#let read-out(cards, gap, name: phrase("Card {number}:")) = {
  let line((number, card)) = (strong(filled(name, number: number)), caption(card, true))
  marked(gap: gap, cards.enumerate(start: 1).map(line))
}
