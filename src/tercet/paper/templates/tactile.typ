// The helper's page, and sheets for swell paper. Ink rises, so a card holds only its drawing.

#import "base.typ": *
#import "cutting.typ": cutting-sheet, foot-notes, place-left, segment

#let helper(part) = sheet(part, {
  masthead(part, name: say("helper"))
  set text(size: sized(12pt))
  par(strong(part.untried))
  for (title, words) in part.sections { heading(level: 2, title) + par(words) }
})

// They stop short of the cards.
#let cut-marks(shape, x, y, width, height) = {
  let (right, bottom) = (x + width * shape.columns, y + height * shape.rows)
  place-left(curve(
    stroke: 0.8pt,
    ..for column in range(shape.columns + 1) {
      segment((x + column * width, y - 0.5mm), (0mm, -calc.min(y - 0.5mm, 6mm)))
      segment((x + column * width, bottom + 0.5mm), (0mm, 6mm))
    },
    ..for row in range(shape.rows + 1) {
      segment((x - 0.5mm, y + row * height), (-6mm, 0mm))
      segment((right + 0.5mm, y + row * height), (6mm, 0mm))
    },
  ))
}

#let raised(part) = {
  let shape = part.grid
  let cell((i, (card, svg))) = {
    let face = drawing(svg, doc.faces.at(card).label, width: shape.width * 1mm)
    (calc.rem(i, shape.columns), calc.quo(i, shape.columns), 0deg, ((0mm, 0mm, face),))
  }
  cutting-sheet(shape, part.cards.zip(part.drawings).enumerate().map(cell), (..position) => {
    cut-marks(shape, ..position)
    foot-notes(part, ..position)
  })
}
