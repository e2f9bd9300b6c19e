// The three kinds of worksheet, and their answers.

#import "base.typ": *
#import "board.typ": answer-boxes, filled-page, plan-page

#let opening(part) = {
  let pupil = say("Name {blank}", blank: blank(sized(48mm, large: 110mm)))
  masthead(part, name: part.heading, beside: if not doc.large { pupil })
  if doc.large { block(above: 7mm, pupil) }
  par[#part.rule #part.task]
}

#let room-to-answer(part) = if part.answers > 0 { answer-boxes(part.answers) } else {
  stack(spacing: sized(6mm, large: 9mm), ..(blank(100%),) * 3)
}

// In large print the cards have a page to themselves, to lie beside the one that is written on.
#let around-cards(part) = if doc.large { (cue-legend, none) } else {
  (opening(part) + cue-legend, room-to-answer(part))
}

#let plan-find(part) = plan-page(part, ..around-cards(part))

#let find(part) = sheet(part, {
  filled-page(part, ..around-cards(part))
  if doc.large {
    pagebreak()
    opening(part)
    block(above: 7mm, room-to-answer(part))
    heading(level: 2, say("The cards, to read aloud"))
    read-out(part.cards, 0.55em)
  }
})

// Whether captions are long enough to be worth more room than their cards take.
#let wordy = doc.faces.values().any(face => face.hint.len() > 30)
#let gap = sized(2.5mm, large: 5mm)
#let answer-size = sized(9.5pt)

// Six questions go on one page in ordinary print. One may break only if no page could hold it.
#let plan-questions(part, question, more) = {
  let room = room-of(part)
  let before = opening(part) + cue-legend
  let row = (room.height - measure(before, width: room.width).height) / 6
  let worst = (wordiest(false) * 5).slice(0, part.questions.first().len())
  let below = measure(hand(worst, width: 16mm)).height - 16mm * 1.4
  let width = sized(calc.clamp((row - below - 5.9mm) / 1.4mm, 16, 22) * 1mm, large: 34mm)
  let column = if doc.large and wordy { 52mm } else { width }
  let fitted = captions-within(column, false, small)
  let plan = more + (cards: (width: width, gap: gap, column: column, fitted: fitted))
  let height = measure(question(plan, worst), width: room.width - 10mm).height
  plan + (long: height > room.height - 40mm)
}

#let questions(question, part) = sheet(part, {
  opening(part)
  cue-legend
  v(sized(4mm, large: 6mm), weak: true)
  for (number, cards) in part.questions.enumerate(start: 1) {
    let name = text(size: sized(13pt, large: 22pt), fill: accent, weight: "bold", str(number))
    block(
      breakable: part.plan.long,
      width: 100%,
      spacing: 0pt,
      stroke: (top: hairline),
      inset: (y: gap),
      grid(columns: (sized(7mm, large: 10mm), 1fr), name, question(part.plan, cards)),
    )
  }
})

#let beside-or-below(..bodies) = if doc.large { stack(spacing: 6mm, ..bodies) } else {
  grid(columns: (auto, 1fr), column-gutter: 11mm, align: (top, horizon), ..bodies)
}

#let to-check(plan, cards) = beside-or-below(hand(cards, ..plan.cards), plan.reasons)
#let check = questions.with(to-check)

#let plan-check(part) = {
  let style = text.with(size: answer-size)
  let to-tick(answer) = [#tick-box~#answer]
  let results = results.map(to-tick)
  let widened((ems, words)) = calc.max(ems * answer-size, measure(style(words)).width)
  let columns = (4.2, 5.8, 7).zip(results).map(widened)
  let free = room-of(part).width - sized(89mm, large: 10mm) - columns.sum() - 2.7 * answer-size
  let names = doc.features.map(name => broken(name, free, style: style))
  let widest = calc.min(free, calc.max(..(..names, strong(say("{A_noun}?"))).map(
    name => measure(style(name)).width,
  )))
  // One cell for a row of boxes: Typst can reuse a box, but sets every cell afresh.
  let row(choices) = box(choices.zip(columns).map(((words, width)) => box(width: width, words)).join(
    h(0.9em),
  ))
  let bold = text.with(weight: "bold")
  let reasons = style(grid(
    columns: (widest + 0.1mm, columns.sum() + 1.9em),
    column-gutter: 0.9em,
    row-gutter: sized(if doc.features.len() > 4 { 1.5mm } else { 2.3mm }, large: 4mm),
    ..names.map(name => (name, row(results))).flatten(),
    bold(say("{A_noun}?")), bold(row(yes-and-no.map(to-tick))),
  ))
  plan-questions(part, to-check, (reasons: reasons))
}

#let to-complete(plan, cards) = {
  let (width, offered) = (plan.cards.width, cards.slice(2))
  let space = rect(
    width: width,
    height: width * 1.4,
    radius: width * 0.07,
    stroke: hairline,
    if offered != () {
      align(center + horizon, text(size: 24pt, fill: muted, say("?", sense: "in place of a missing card")))
    },
  )
  let choice((letter, card)) = grid(
    columns: 2,
    column-gutter: 1.8mm,
    text(weight: "bold", letter), hand((card,), ..plan.cards),
  )
  beside-or-below(
    stack(dir: direction, spacing: gap, hand(cards.slice(0, 2), ..plan.cards), space),
    if offered == () { plan.lines } else if doc.large and wordy {
      hand(offered, above: "ABC".clusters(), ..plan.cards)
    } else {
      grid(columns: (1fr,) * 3, .."ABC".clusters().zip(offered).map(choice))
    },
  )
}
#let missing = questions.with(to-complete)

#let plan-missing(part) = {
  let lines = text(size: answer-size, grid(
    columns: (auto, 1fr), column-gutter: 3mm, align: bottom,
    row-gutter: sized(if doc.features.len() > 4 { 1.2mm } else { 2.6mm }, large: 6mm),
    ..doc.features.map(name => (name, blank(100%))).flatten(),
  ))
  plan-questions(part, to-complete, (lines: lines))
}

// Answers in so many columns, with cards so wide.
#let answers-page(part, (columns, width)) = {
  masthead(part, name: say("Worksheet key"))
  if not doc.large and part.pictured { cue-legend }
  let answer(it) = grid.cell(breakable: false, if doc.large or not part.pictured {
    [#text(weight: "bold", it.heading) \ #it.why.join(" ")]
  } else {
    grid(
      columns: (auto, 1fr),
      column-gutter: width * 0.3,
      align: horizon,
      thumbnails(it.cards, width),
      stack(
        spacing: if columns == 1 { 0.9em } else { 0.55em },
        text(size: if columns == 1 { 14pt } else { 1em }, weight: "bold", prose(it.heading)),
        text(size: if columns == 1 { 11pt } else { 8.5pt }, prose(it.why.join("\n"))),
      ),
    )
  })
  for it in part.sheets {
    block(breakable: doc.large or wordy or it.answers.len() > 14, above: sized(6mm, large: 10mm), {
      block(
        sticky: true,
        width: 100%,
        below: 3mm,
        inset: (bottom: 2mm),
        stroke: (bottom: hairline),
        grid(
          columns: sized((1fr, auto), large: 1), align: bottom, row-gutter: 3mm,
          heading(level: 2, it.name), small(fill: muted, reprint-code(it.code)),
        ),
      )
      if it.note != "" { par(it.note) }
      if part.brief {
        par(leading: 0.9em, it.answers.map(it => box(width: 7.5em, it.heading)).join(" "))
      } else {
        grid(
          columns: (1fr,) * sized(columns, large: 1), column-gutter: 5mm,
          row-gutter: sized(width / 4, large: 6mm), ..it.answers.map(answer),
        )
      }
    })
  }
}

// A few answers are shown as large as one page allows; a class's are packed.
#let answers(part) = sheet(part, {
  let packed = (if wordy { 1 } else { 2 }, least-thumbnail)
  if doc.large or part.sheets.len() > 2 { answers-page(part, packed) } else {
    let sizes = ((1, 20mm), (1, 18mm), (1, 14mm), (packed.first(), 14mm))
    layout(room => {
      let size = first-to-fit(sizes, answers-page.with(part), room)
      answers-page(part, if size == none { packed } else { size })
    })
  }
})
