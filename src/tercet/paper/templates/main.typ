// Sets the document that typesetting.py passes in, a part at a time.

#import "base.typ": *
#import "board.typ"
#import "cutting.typ"
#import "records.typ"
#import "rules.typ"
#import "tactile.typ"
#import "worksheets.typ"

// A part's kind names the function that sets it.
#let functions = (board, cutting, records, rules, tactile, worksheets).map(dictionary).sum()

#let (language, ..subtags) = doc.language.split("-")

#set document(title: doc.title, author: "Tercet", date: none)
#set page(..paper, margin: margins)
#set text(
  font: fonts,
  size: body-size,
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

// A font would print emoji in colour. With none to replace, the pattern matches only a null.
#let emoji-files = doc.emoji.pairs().map(((emoji, file)) => (emoji, bytes(file))).to-dict()
#show regex((..emoji-files.keys(), "\\x00").join("|").replace("*", "\\*")): it => box(
  height: 0.7em,
  inset: (x: 0.05em),
  align(horizon, image(emoji-files.at(it.text), alt: it.text, width: 1em, height: 1em, fit: "contain")),
)

// Measuring takes far more memory than setting does. So a kind that can come many times has a
// function `plan-KIND`, which measures its first part, and the plan is handed to all of that kind.
#context {
  let plans = (:)
  for part in doc.parts {
    let planner = functions.at("plan-" + part.kind, default: part => none)
    if part.kind not in plans { plans.insert(part.kind, planner(part)) }
    // On both sides of the paper, only backs may share a sheet with what came before.
    if doc.duplex and part.kind != "backs" { pagebreak(weak: true, to: "odd") }
    functions.at(part.kind)(part + (plan: plans.at(part.kind)))
  }
}
