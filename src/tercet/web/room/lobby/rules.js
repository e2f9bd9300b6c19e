// A game's features and rules, with pictures. Every word of them comes from the server.

import { explanation, picture, reasons } from "../../cards/cards.js";
import { capital, fullStop, listing } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { h } from "../../ui/dom.js";

/** Each feature's values, on cards that differ in nothing else. @param {Room} room */
export function features({ guide, samples }) {
  const groups = guide.features.map(({ label, words }, i) =>
    h(
      "li",
      h("b", capital(label)),
      h(
        "span.hand",
        { "aria-hidden": true },
        samples[i]?.map((svg) => h("span.card", h("span.face", { svg }))),
      ),
      h("span", listing(words, { type: "conjunction", style: "narrow" })),
    ),
  );
  return h("ul.bare.features", groups);
}

/** Where the cards have numbers, an example names them. @type {(game: Game, verdict: Verdict) => any} */
function example({ guide, art }, verdict) {
  const numbers = verdict.cards.map((id) => guide.numbered.indexOf(id) + 1);
  if (numbers.includes(0)) return explanation(art, verdict, guide);
  const cards = verdict.cards.map((id, i) => picture(art, id, {}, numbers[i]));
  return h(
    "div.explanation.by-number.row",
    h("span.hand", cards),
    h(
      "div.stack.tight",
      h("b", _("Cards {numbers}", { numbers: listing(numbers) })),
      h("p", verdict.summary),
      reasons(verdict, guide),
    ),
  );
}

/** @param {Game} game */
export function howToPlay(game) {
  const { rules, examples } = game.guide;
  const steps = rules.map(({ title, text }) => h("li", h("b", fullStop(title)), " ", text));
  return [examples.map((verdict) => example(game, verdict)), h("ol.steps", steps)];
}
