// Sets the document that typesetting.py passes in, a part at a time.

#import "base.typ": *
#import "rules.typ": plan-rules, rules, script, to-draw
#import "cutting.typ": backs, fronts, plan-fronts
#import "board.typ": board, plan-board
#import "records.typ": checking, key, plan-key, scores, term
#import "tactile.typ": helper, raised
#import "worksheets.typ": answers, check, find, missing, plan-check, plan-find, plan-missing

#let kinds = (
  rules: rules,
  script: script,
  to-draw: to-draw,
  fronts: fronts,
  backs: backs,
  board: board,
  checking: checking,
  scores: scores,
  term: term,
  key: key,
  helper: helper,
  raised: raised,
  check: check,
  missing: missing,
  find: find,
  answers: answers,
)

// Measuring takes far more memory than setting does. So a kind that can come many times has a
// plan, which measures its first part, and is handed to every part of that kind.
#let planners = (
  rules: plan-rules,
  fronts: plan-fronts,
  board: plan-board,
  key: plan-key,
  check: plan-check,
  missing: plan-missing,
  find: plan-find,
)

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

#context {
  let plans = (:)
  for part in doc.parts {
    if part.kind in planners and part.kind not in plans {
      plans.insert(part.kind, planners.at(part.kind)(part))
    }
    // On both sides of the paper, only backs may share a sheet with what came before.
    if doc.duplex and part.kind != "backs" { pagebreak(weak: true, to: "odd") }
    kinds.at(part.kind)(part + (plan: plans.at(part.kind, default: none)))
  }
}
