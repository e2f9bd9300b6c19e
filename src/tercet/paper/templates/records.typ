// What a circle writes on, and the key that it checks against.

#import "base.typ": *

#let ruled = table.with(
  inset: (x: sized(2mm, large: 2.5mm), y: 2mm),
  align: horizon,
  stroke: (column, row) => (bottom: if row == 0 { 1pt + accent } else { hairline }),
)

#let proposals(part) = {
  let roomy = not doc.large and part.features.len() <= 3
  let ring(..words) = small(fill: muted, words.pos().join(h(0.75em)))
  heading(level: 2)[Each turn]
  par(if roomy [
    Write the three card numbers and ring the result of each check. For a pass, write nothing.
  ] else [
    Write the three card numbers. For each feature write S (all the same), D (all different) or
    X (two and one).
  ])
  let row = (
    number-boxes(sized(6.5mm, large: 11mm)),
    ..(if roomy { ring[same][different][two and one] },) * part.features.len(),
    if doc.large { none } else { ring[yes][no] },
  )
  ruled(
    columns: (auto, ..(1fr,) * part.features.len(), auto),
    inset: (x: 2mm, y: sized(1.7mm, large: 1.5mm)),
    stroke: (column, row) => (
      bottom: if row == 0 { 1pt + accent } else { hairline },
      left: if column > 0 { hairline },
    ),
    table.header(..("Cards", ..part.features, "Trio?").map(name => pad(y: 1mm, strong(
      narrow(name),
    )))),
    ..row * part.turns,
  )
}

#let checking(part) = sheet(part, {
  masthead(part, name: [Checking sheet])
  let usual(count) = if count > 0 [ (usually #count)]
  let limits = block(above: 6mm, below: 6mm)[
    #set par(leading: 1em)
    We stop after #blank(3em) circuits#usual(part.circuits) or
    #blank(3em) minutes#usual(part.minutes).
  ]
  if doc.large { proposals(part) + pagebreak() + limits } else { limits + proposals(part) }
  heading(level: 2)[The recorder’s list]
  par[List each accepted trio once, lowest number first, and give the group a tick for it.]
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
    *The group’s ticks:* #blank(4em) #sized(h(1em), large: parbreak())
    Finding only some is a complete game.
  ]
})

#let key-page(part, width) = {
  set table.cell(breakable: false)
  masthead(part, name: [Host key])
  par(part.summary)
  let numbers(row) = strong(row.numbers.map(str).join(" – "))
  if doc.large {
    for row in part.rows {
      block(breakable: false, width: 100%, inset: (top: 3mm), stroke: (top: hairline), above: 3mm, {
        block(below: 3.5mm, text(size: 22pt, numbers(row)))
        row.checks.map(check => check.text).join(linebreak())
      })
    }
  } else {
    cue-legend(part.cues)
    let check(it) = {
      let values = if it.result == "same" { it.values.slice(0, 1) } else { it.values }
      let result = if it.result == "same" [All the same] else [All different]
      stack(spacing: 0.5em, text(size: 9.5pt, strong(result)), small(narrow(values.join(", "))))
    }
    ruled(
      columns: (auto, auto, ..(1fr,) * part.features.len()),
      inset: (x: 2mm, y: width / 6 - 1mm),
      table.header(..("Numbers", "Cards", ..part.features.map(narrow)).map(strong)),
      ..part
        .rows
        .map(row => (numbers(row), thumbnails(row.cards, width), ..row.checks.map(check)))
        .flatten(),
    )
  }
}

#let key(part) = sheet(part, largest((16mm, 13mm, 11.5mm, least-thumbnail), key-page.with(part)))
