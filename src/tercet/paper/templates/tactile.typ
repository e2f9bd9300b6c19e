// The helper's page, and sheets for swell paper. Ink rises, so a card holds only its drawing.

#import "base.typ": *
#import "cutting.typ": cutting-sheet, place-left, segment

#let helper(part) = sheet(part, {
  masthead(part, name: say("For the helper"))
  set text(size: sized(12pt))
  let section(title, words) = heading(level: 2, title) + par(words)
  par(strong(say("No blind reader has tried these cards yet. Ask your player what to change.")))
  section(say("With swell paper"), say("Copy only the sheets of cards onto swell paper, at 100%
    ({mm} mm on the ruler), and heat them. Everything black rises, so write nothing on a card before
    that. Then cut between the marks in the margins.", mm: doc.ruler_mm))
  section(say("With string, felt and glue"), say("Stick the sheets on card and cut them out. Glue
    string along each line, put a drop of glue on each dot, and cover the corner mark with felt."))
  section(say("Reading a card"), say("The raised corner goes at the top right, and the card’s number
    is in braille at the top left. Before play, hand over one card at a time and name each feature
    as it is felt."))
  for (feature, (first, second, third)) in part.colours {
    let textures = phrase("Ridges stand for {first}, dots for {second} and a smooth inside for
      {third}. You may prefer to call the textures by their own names.")
    section(feature, filled(textures, first: first, second: second, third: third))
  }
  section(say("At the table"), say("Lay the cards in rows on a cloth, so that they stay put. Allow
    time to feel them all, and say aloud whatever changes. Ask before you guide a hand."))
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
  let face(card, svg) = drawing(svg, doc.faces.at(card).label, width: part.grid.width * 1mm)
  let cards = part.cards.zip(part.drawings).map(pair => ((0mm, 0mm, face(..pair)),))
  cutting-sheet(part, cards, guides: cut-marks)
}
