// A game's features and rules, with pictures. Every word of them comes from the server.

/** @import {Game} from "../protocol.js" */
import { explanation, picture } from "../cards.js";
import { h } from "../dom.js";
import { capital } from "../words.js";
import { fullStop } from "./phrases.js";

/** @param {Game} game */
export function features({ guide, art }) {
  const groups = guide.features.map(({ label, words, cards }) =>
    h(
      "li",
      null,
      h("b", null, capital(label)),
      words.map((value, i) =>
        h("span.value", null, cards[i] && picture(art, cards[i], { "aria-hidden": true }), value),
      ),
    ),
  );
  return h("ul.bare.features", null, groups);
}

/** @param {Game} game */
export function howToPlay({ guide, art }) {
  const steps = guide.rules.map(({ title, text }) =>
    h("li", null, h("b", null, fullStop(title)), " ", text),
  );
  return [guide.examples.map((verdict) => explanation(art, verdict)), h("ol.steps", null, steps)];
}
