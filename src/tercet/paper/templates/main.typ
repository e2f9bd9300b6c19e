// Sets the document that press.py passes in, a part at a time.

#import "base.typ": *
#import "rules.typ": rules, script, to-draw
#import "cutting.typ": backs, fronts
#import "board.typ": board
#import "records.typ": checking, key
#import "worksheets.typ": answers, check, find, missing

#let kinds = (
  rules: rules,
  script: script,
  to-draw: to-draw,
  fronts: fronts,
  backs: backs,
  board: board,
  checking: checking,
  key: key,
  check: check,
  missing: missing,
  find: find,
  answers: answers,
)

#let (language, ..subtags) = doc.language.split("-")

#set document(title: doc.title, author: "Tercet", date: none)
#set page(
  paper: if doc.paper == "letter" { "us-letter" } else { "a4" },
  margin: (x: 16mm, top: 15mm, bottom: 18mm),
)
#set text(
  font: fonts,
  size: sized(10.5pt),
  lang: language,
  region: subtags.find(subtag => subtag.len() == 2),
  dir: direction,
  hyphenate: false,
)
#set par(leading: 0.55em, spacing: 0.85em)
#set list(marker: text(fill: accent)[•], spacing: 0.8em)
#show heading.where(level: 1): set text(size: sized(28pt, large: 32pt), fill: accent)
#show heading.where(level: 1): set block(above: 0pt)
#show heading.where(level: 1): set par(leading: 0.35em)
#show heading.where(level: 2): set text(size: sized(13pt, large: 22pt), fill: accent)
#show heading.where(level: 2): set block(above: 1.5em, below: 0.75em)

// Only a very long word can be wider than a paragraph.
#show regex(letter + "{16,}"): breakable

#for part in doc.parts {
  // On both sides of the paper, only backs may share a sheet with what came before.
  if doc.duplex and part.kind != "backs" { pagebreak(weak: true, to: "odd") }
  kinds.at(part.kind)(part)
}
