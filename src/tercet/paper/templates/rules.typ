// The pages that teach: the rules, the script to read aloud and the cards to draw.

#import "base.typ": *

#let legend(part) = {
  heading(level: 2, part.legend_title)
  let side = sized(10mm, large: 15mm)
  let value(value) = if value.svg == none { pad(y: (side - 0.7em) / 2, narrow(value.word)) } else {
    // "cover" trims the empty ends off a card that shows one shape.
    let size = if value.scale != none { (height: side * value.scale) } else {
      (width: 100%, height: side, fit: "cover")
    }
    grid(
      columns: (side * 1.4, 1fr),
      column-gutter: 2.5mm,
      align: horizon,
      block(width: 100%, height: side, {
        align(center, drawing(value.svg, value.word, ..size))
        pdf.artifact([#value.at("stamps", default: ()).map(stamp.with(side / 200)).join()])
      }),
      narrow(value.word),
    )
  }
  let width-of(value) = measure(value.word).width + if value.svg != none { side * 1.4 + 2.6mm }
  let feature(across, it) = block(width: 100%, breakable: false, {
    block(width: 100%, below: 1.5mm, inset: (bottom: 1.8mm), stroke: (bottom: hairline), strong(
      narrow(it.name),
    ))
    grid(columns: (1fr,) * across, column-gutter: 3mm, row-gutter: 0.6mm, ..it.values.map(value))
  })
  context {
    let needs = part.legend.map(it => calc.max(measure(strong(it.name)).width + 0.1mm, ..it.values.map(width-of)))
    let (room, values) = (room-of(part).width, part.legend.first().values.len())
    let in-a-row = values * (calc.max(..needs) + 3mm) - 3mm <= room
    let (columns, across) = if doc.large {
      if values == 1 { ((1fr, 1fr), 1) } else { ((1fr,), if in-a-row { values } else { 2 }) }
    } else if needs.len() > 5 { ((1fr,) * 3, 1) } else {
      (shared-out(needs, room - (needs.len() - 1) * 5mm), 1)
    }
    let features = part.legend.map(feature.with(across))
    grid(columns: columns, column-gutter: 5mm, row-gutter: 6mm, ..features)
  }
  if doc.cues != () { block(above: 2.5mm, small(say("The mark in a card’s corner stands for its colour."))) }
}

#let steps(part) = {
  heading(level: 2, say("How to play"))
  set enum(
    spacing: 0.95em,
    numbering: number => text(fill: accent, strong(str(number))),
    body-indent: 0.7em,
  )
  let title(step) = say("{title}.", sense: "a step’s heading", title: step.title)
  enum(..part.steps.map(step => [#strong(title(step)) #step.text]))
}

#let example(whole, scale, width, it) = whole(below: sized(6mm * scale, large: 9mm), {
  let gap = sized(2.5mm, large: 5mm)
  let name(card) = say("Card {number}", number: it.numbers.at(card))
  let group(cards) = hand(cards, width: width, gap: gap, above: if it.numbers != none {
    cards.map(name)
  })
  set block(spacing: sized(2.5mm, large: 5mm))
  block(strong(it.summary))
  let explanation = text.with(size: sized(9.5pt * scale))
  for row in it.rows { stack(dir: direction, spacing: gap * 2, ..row.map(group)) }
  if it.shared != none {
    explanation(grid(
      columns: 2,
      column-gutter: gap,
      align: horizon,
      hand((it.shared,), width: width), it.note,
    ))
  } else if it.note != "" { block(explanation(it.note)) }
  explanation(marked(gap: 0.6em, it.checks.map(check => (tick-or-cross(check.holds), check.text))))
})

#let section(title, lines, body) = if lines != () {
  let long = lines.map(str.len).sum() > 600
  block(breakable: long, above: 1.9em, heading(level: 2, title) + body)
}

#let making(choices) = (
  strong(say("Making the cards.")),
  say("Print at 100% (actual size), not “fit to page”, and check the {mm} mm ruler by the cards.",
    mm: doc.ruler_mm),
  if choices.backs { say("Print on both sides, turning on the long edge.") },
  if choices.blank { say("Copy each picture onto a blank card, and tick it off.") }
  else if choices.ink != "outline" { none }
  else if doc.cues == () { say("Colour the shapes in.") }
  else { say("Colour each card as its words say.") },
  say("Cut along the lines, with help for anyone who finds scissors hard."),
).filter(step => step != none).join(" ")

#let small-print(part) = block(
  breakable: false,
  width: 100%,
  stroke: (top: hairline),
  inset: (top: 3mm),
  {
    set text(size: sized(8.5pt))
    if part.making != none { par(making(part.making)) }
    block(text(fill: muted, prose(part.credit)))
  },
)

#let teaching(part, scale, gap, flowing: false) = {
  masthead(part)
  set text(size: sized(10.5pt * scale))
  if part.summary != "" { block(text(size: sized(12pt), prose(part.summary))) }
  let facts = (say("Players"), say("Time"), say("Bring")).zip(part.facts)
  facts = facts.filter(fact => fact.last() != "").map(((name, words)) => box[#strong(name)~~#broken(words, 120mm)])
  let apart = sized(h(1.3em) + " ", large: parbreak())
  block(above: 1em, text(size: sized(10.5pt), facts.join(apart)))
  legend(part)
  let play = {
    steps(part)
    section(say("Or agree another cost for a wrong call"), part.penalties, marked(
      part.penalties.map(penalty => (tick-box, penalty)),
    ))
    section(say("For the host"), part.help, list(..part.help))
  }
  let examples = if part.examples != () {
    let counts = part.examples.map(it => it.pictured.len())
    let crowded = counts.sum() > 6 or calc.max(..counts) > 3
    let width = if crowded { sized(15mm * scale, large: 38mm) } else {
      sized(21mm * scale, large: 42mm)
    }
    heading(level: 2, say("Examples"))
    let whole = if flowing { kept-whole } else { block }
    part.examples.map(example.with(whole, scale, width)).join()
  }
  let questions = section(say("Talk about it afterwards"), part.questions, list(..part.questions.map(prose)))
  if flowing { play + questions + v(gap) + small-print(part) + examples } else {
    block(above: 7mm, grid(
      columns: (1fr, 76mm),
      column-gutter: 9mm,
      play + questions, examples,
    ))
    v(gap)
    small-print(part)
  }
}

// In ordinary print, the type is the largest that keeps the rules to one page, within reason.
#let plan-rules(part) = if not doc.large {
  first-to-fit((1.08, 1, 0.93, 0.86, 0.8), scale => teaching(part, scale, 0mm), room-of(part))
}

#let rules(part) = sheet(part, if part.plan == none {
  teaching(part, 1, 6mm, flowing: true)
} else { block(height: room-of(part).height, teaching(part, part.plan, 1fr)) })

#let spoken-order(order) = block(breakable: false, above: 1.9em, {
  heading(level: 2, say("An order that is easy to remember"))
  par(say("Say one row at a time, and have it said back. Only the nine bold words need learning,
    and each row is the one above, moved along by one place."))
  let cell((word, number)) = stack(
    spacing: 0.6em,
    strong(narrow(word)),
    small(say("Card {number}", number: number)),
  )
  ruled(
    columns: (auto, 1fr, 1fr, 1fr),
    inset: 3mm,
    table.header(..order.columns),
    ..order.rows.map(((word, cells)) => (word, ..cells.map(cell))).flatten(),
  )
})

#let script(part) = sheet(part, {
  masthead(part, name: say("Script to read aloud"))
  heading(level: 2, say("First say"))
  par(part.opening)
  list(..part.features)
  heading(level: 2, say("Then read the cards"))
  par(if part.shuffled {
    say("Lay the cards in rows and number their places as you would read a page. Read each card’s
      place, then its label, and let nobody call until you have finished. When new cards arrive,
      read only those. A call can name places instead of pointing. For example:")
  } else {
    say("Read every card slowly, its number first, and again whenever anyone asks. When someone
      names cards, read just those, then one feature of them at a time.")
  })
  block(above: 1.2em, if part.shuffled {
    read-out(part.cards.slice(0, 3), 0.9em, name: phrase("Place {number}:"))
  } else { read-out(part.cards, 0.9em) })
  if part.order != none { spoken-order(part.order) }
})

#let to-draw(part) = sheet(part, {
  masthead(part, name: say("Cards to draw"))
  par(say("Copy each picture onto a blank card, and tick it off."))
  let across = sized(if part.cards.len() <= 12 { 3 } else { 7 }, large: 3)
  let width = if across == 3 { 36mm } else { 21mm }
  let cell((number, card)) = grid.cell(breakable: false, {
    set par(leading: 0.4em)
    let name = if part.numbered { strong(say("Card {number}", number: number)) }
    let words = small(narrow(doc.faces.at(card).label))
    stack(spacing: 1.8mm, picture(card, width), [#tick-box #name], words)
  })
  let cells = part.cards.enumerate(start: 1).map(cell)
  block(above: 1.6em, grid(columns: (1fr,) * across, column-gutter: 3mm, row-gutter: 5mm, ..cells))
})
