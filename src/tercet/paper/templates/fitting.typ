// Keeping words of any length inside their place.

// A stretch with nowhere for a line to break. Some scripts break between words without a space.
#let unbroken = regex(
  "[^\\s\\p{Pd}\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Hangul}\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}]{4,}",
)

// How many of these letters fit a width, with `end` after them: one at least. Needs a context.
#let how-many-fit(letters, width, style, end: "") = {
  let (fit, too-many) = (1, letters.len() + 1)
  let count = letters.len()
  while too-many - fit > 1 {
    if measure(style(letters.slice(0, count).join() + end)).width <= width { fit = count } else {
      too-many = count
    }
    count = calc.quo(fit + too-many, 2)
  }
  fit
}

// The words, with a new line inside any that is wider than this. Needs a context.
#let broken(words, width, style: text) = words.replace(unbroken, word => {
  let (letters, lines) = (word.text.clusters(), ())
  while letters != () {
    let count = how-many-fit(letters, width, style)
    lines.push(letters.slice(0, count).join())
    letters = letters.slice(count)
  }
  lines.join("\n")
})

// A designer's words, in a place that any word of `safe` letters is known to fit.
#let within(safe, words) = {
  if words.matches(unbroken).all(word => word.text.clusters().len() <= safe) { return words }
  layout(size => broken(words, size.width))
}

// One line, cut short if it is wider than this. Needs a context.
#let cut-short(words, width) = {
  if measure(text(words)).width <= width { return words }
  let letters = words.clusters()
  letters.slice(0, how-many-fit(letters, width, text, end: "…")).join() + "…"
}

// Columns that share a width equally, unless sharing it by their needs keeps every word whole.
#let shared-out(needs, width) = {
  let (count, spare) = (needs.len(), width - needs.sum())
  if spare < 0pt or calc.max(..needs) * count <= width { return (1fr,) * count }
  needs.map(need => need + spare / count)
}

// A block that stays on one page, unless it is too tall for any.
#let kept-whole(body, ..style) = block(..style, layout(room => block(
  breakable: measure(body, width: room.width).height > room.height - 20mm,
  body,
)))

// The first size at which `body` fits the room, or else none. Needs a context.
#let first-to-fit(sizes, body, room) = sizes.find(size => (
  measure(body(size), width: room.width).height < room.height
))
