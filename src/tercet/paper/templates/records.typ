// What players write on, and the key that they check against.

#import "base.typ": *

#let boxed(column, row) = (
  bottom: if row == 0 { 1pt + accent } else { hairline },
  ..if column > 0 { ((if direction == rtl { "right" } else { "left" }): hairline) },
)

#let proposals(circuits) = {
  // Room for six players, for two circuits at least and four at most.
  let turns = 6 * if circuits == 0 { 4 } else { calc.clamp(circuits, 2, 4) }
  let roomy = not doc.large and doc.features.len() <= 3
  let to-ring(answers) = small(fill: muted, answers.join(h(0.75em)))
  heading(level: 2, say("Each turn"))
  par(if roomy {
    say("Write the three card numbers and ring the result of each check. For a pass, write
      nothing.")
  } else {
    say("Write the three card numbers. For each feature write S (all the same), D (all different)
      or X (two and one).")
  })
  let names = (phrase("Cards"), ..doc.features, phrase("{Noun}?"))
  let row = (
    number-boxes(sized(6.5mm, large: 11mm)),
    ..(if roomy { to-ring(results) },) * doc.features.len(),
    if doc.large { none } else { to-ring(yes-and-no) },
  )
  ruled(
    columns: (auto, ..(1fr,) * doc.features.len(), auto),
    inset: (x: 2mm, y: sized(1.7mm, large: 1.5mm)),
    stroke: boxed,
    table.header(..names.map(name => pad(y: 1mm, strong(narrow(name))))),
    ..row * turns,
  )
}

#let when-to-stop(circuits, minutes) = if circuits > 0 and minutes > 0 {
  phrase("We stop after {blank} circuits (usually {circuits}) or {blank} minutes (usually {minutes}).")
} else if circuits > 0 {
  phrase("We stop after {blank} circuits (usually {circuits}) or {blank} minutes.")
} else if minutes > 0 {
  phrase("We stop after {blank} circuits or {blank} minutes (usually {minutes}).")
} else { phrase("We stop after {blank} circuits or {blank} minutes.") }

#let checking(part) = sheet(part, {
  let (circuits, minutes, sets) = part.options
  masthead(part, name: say("Checking sheet"))
  let limits = block(above: 6mm, below: 6mm, {
    set par(leading: 1em)
    filled(when-to-stop(circuits, minutes), blank: blank(3em), circuits: circuits, minutes: minutes)
  })
  if doc.large { proposals(circuits) + pagebreak() + limits } else { limits + proposals(circuits) }
  heading(level: 2, say("The recorder’s list"))
  par(say("List each accepted {noun} once, lowest number first, and give the group a tick for it."))
  let entry = grid(
    columns: 2,
    column-gutter: 2.5mm,
    align: horizon,
    number-boxes(sized(8mm, large: 18mm)),
    circle(radius: sized(3mm, large: 7mm), stroke: 1pt + accent),
  )
  block(above: 1.2em, grid(
    columns: (1fr,) * sized(4, large: 2), row-gutter: sized(3.5mm, large: 7mm), ..(entry,) * sets,
  ))
  block(above: sized(7mm, large: 12mm))[
    #strong(say("The group’s ticks:")) #blank(4em) #sized(h(1em), large: parbreak())
    #say("Finding only some is a complete game.")
  ]
})

#let term(part) = sheet(part, {
  masthead(part, name: say("Our term"))
  par[#say("After each game, give the group a tick for each trio on its list.") #say("Finding only some is a complete game.")]
  let ring = circle(radius: 3.4mm, stroke: 1pt + accent)
  let rings = stack(dir: direction, spacing: 1.4mm, ..(ring,) * part.trios)
  ruled(
    columns: (auto, 1fr, auto),
    rows: (auto, sized(16mm, large: 14mm)),
    stroke: boxed,
    table.header(none, strong(say("Date")), strong(say("The group’s ticks:"))),
    ..part.weeks.map(week => (strong(week), none, rings)).flatten(),
  )
})

// Two tables, each for six players and a few games.
#let scores(part) = sheet(part, {
  masthead(part, name: say("Score sheet"))
  par(say("After each game, write down everyone’s score and ring the highest."))
  let games = range(sized(5, large: 3)).map(n => say("Game {number}", number: n + 1))
  let names = (say("Player"), ..games, say("Wins"))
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
  masthead(part, name: say("Host key"))
  par(part.summary)
  let numbers(row) = strong(row.numbers.map(str).join(" – "))
  let checks(row) = row.checks.map(check => check.text).join(linebreak())
  if doc.large {
    for row in part.rows {
      block(breakable: false, width: 100%, inset: (top: 3mm), stroke: (top: hairline), above: 3mm, {
        block(below: 3.5mm, text(size: 22pt, numbers(row)))
        checks(row)
      })
    }
  } else if part.in_words {
    cue-legend
    let shown(row) = stack(
      spacing: 2mm,
      numbers(row),
      ..row.lines.map(cards => thumbnails(cards, width)),
    )
    ruled(
      columns: (auto, 1fr),
      inset: 2mm,
      table.header(strong(say("Cards")), strong(say("Why?"))),
      ..part.rows.map(row => (shown(row), small(checks(row)))).flatten(),
    )
  } else {
    cue-legend
    let check(it) = {
      let result = if it.result == "same" { say("All the same") } else { say("All different") }
      stack(spacing: 0.5em, text(size: 9.5pt, strong(result)), small(narrow(it.values)))
    }
    ruled(
      columns: (auto, auto, ..(1fr,) * doc.features.len()),
      inset: (x: 2mm, y: width / 6 - 1mm),
      table.header(..(say("Numbers"), say("Cards"), ..doc.features.map(narrow)).map(strong)),
      ..for row in part.rows { (numbers(row), thumbnails(row.cards, width), ..row.checks.map(check)) },
    )
  }
}

#let plan-key(part) = {
  let width = first-to-fit((16mm, 13mm, 11.5mm), key-page.with(part), room-of(part))
  if width == none { least-thumbnail } else { width }
}

#let key(part) = sheet(part, key-page(part, part.plan))
