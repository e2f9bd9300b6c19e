// What players write on, and the key that they check against.

#import "base.typ": *

#let boxed(column, row) = (
  bottom: if row == 0 { 1pt + accent } else { hairline },
  ..if column > 0 { ((if direction == rtl { "right" } else { "left" }): hairline) },
)

#let proposals(part) = {
  let roomy = not doc.large and part.features.len() <= 3
  let to-ring(..phrases) = small(fill: muted, phrases.pos().map(say).join(h(0.75em)))
  heading(level: 2, say("each-turn"))
  par(say(if roomy { "turn-ringed" } else { "turn-lettered" }))
  let names = (doc.phrases.cards, ..part.features, doc.phrases.holds)
  let row = (
    number-boxes(sized(6.5mm, large: 11mm)),
    ..(if roomy { to-ring("same", "different", "mixed") },) * part.features.len(),
    if doc.large { none } else { to-ring("yes", "no") },
  )
  ruled(
    columns: (auto, ..(1fr,) * part.features.len(), auto),
    inset: (x: 2mm, y: sized(1.7mm, large: 1.5mm)),
    stroke: boxed,
    table.header(..names.map(name => pad(y: 1mm, strong(narrow(name))))),
    ..row * part.turns,
  )
}

#let checking(part) = sheet(part, {
  masthead(part, name: say("checking"))
  let limits = block(above: 6mm, below: 6mm, {
    set par(leading: 1em)
    filled(part.limits, blank: blank(3em))
  })
  if doc.large { proposals(part) + pagebreak() + limits } else { limits + proposals(part) }
  heading(level: 2, say("list"))
  par(say("list-task"))
  let entry = grid(
    columns: 2,
    column-gutter: 2.5mm,
    align: horizon,
    number-boxes(sized(8mm, large: 18mm)),
    circle(radius: sized(3mm, large: 7mm), stroke: 1pt + accent),
  )
  block(above: 1.2em, grid(
    columns: (1fr,) * sized(4, large: 2), row-gutter: sized(3.5mm, large: 7mm), ..(entry,)
      * part.trios,
  ))
  block(above: sized(7mm, large: 12mm))[
    #strong(say("ticks")) #blank(4em) #sized(h(1em), large: parbreak())
    #say("some-is-enough")
  ]
})

#let term(part) = sheet(part, {
  masthead(part, name: say("term"))
  par[#say("term-task") #say("some-is-enough")]
  let ring = circle(radius: 3.4mm, stroke: 1pt + accent)
  let rings = stack(dir: direction, spacing: 1.4mm, ..(ring,) * part.trios)
  ruled(
    columns: (auto, 1fr, auto),
    rows: (auto, sized(16mm, large: 14mm)),
    stroke: boxed,
    table.header(none, strong(say("date")), strong(say("ticks"))),
    ..part.weeks.map(week => (strong(week), none, rings)).flatten(),
  )
})

// Two tables, each for six players and a few games.
#let scores(part) = sheet(part, {
  masthead(part, name: say("scores"))
  par(say("scores-task"))
  let games = range(sized(5, large: 3)).map(n => say("game", number: n + 1))
  let names = (say("player"), ..games, say("wins"))
  let record = ruled(
    columns: (sized(2.2fr, large: 1.5fr), ..(1fr,) * games.len(), auto),
    rows: (auto, sized(15mm, large: 12mm)),
    stroke: boxed,
    table.header(..names.map(strong)),
    ..(none,) * names.len() * 6,
  )
  block(above: 8mm, record) * 2
})

#let key-page(part, width) = {
  set table.cell(breakable: false)
  masthead(part, name: say("host-key"))
  par(part.summary)
  let numbers(row) = strong(row.numbers.map(str).join(" – "))
  if doc.large {
    for row in part.rows {
      block(breakable: false, width: 100%, inset: (top: 3mm), stroke: (top: hairline), above: 3mm, {
        block(below: 3.5mm, text(size: 22pt, numbers(row)))
        row.checks.map(check => check.text).join(linebreak())
      })
    }
  } else if part.in_words {
    cue-legend(part.cues)
    let shown(row) = stack(
      spacing: 2mm,
      numbers(row),
      ..row.lines.map(cards => thumbnails(cards, width)),
    )
    let checks(row) = small(row.checks.map(check => check.text).join(linebreak()))
    ruled(
      columns: (auto, 1fr),
      inset: 2mm,
      table.header(strong(say("cards")), strong(say("why"))),
      ..part.rows.map(row => (shown(row), checks(row))).flatten(),
    )
  } else {
    cue-legend(part.cues)
    let check(it) = {
      let result = say("all-" + it.result)
      stack(spacing: 0.5em, text(size: 9.5pt, strong(result)), small(narrow(it.values)))
    }
    ruled(
      columns: (auto, auto, ..(1fr,) * part.features.len()),
      inset: (x: 2mm, y: width / 6 - 1mm),
      table.header(..(say("numbers"), say("cards"), ..part.features.map(narrow)).map(strong)),
      ..part
        .rows
        .map(row => (numbers(row), thumbnails(row.cards, width), ..row.checks.map(check)))
        .flatten(),
    )
  }
}

#let plan-key(part) = {
  let width = first-to-fit((16mm, 13mm, 11.5mm), key-page.with(part), room-of(part))
  if width == none { least-thumbnail } else { width }
}

#let key(part) = sheet(part, key-page(part, part.plan))
