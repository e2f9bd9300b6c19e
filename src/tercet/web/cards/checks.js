// Checks in pictures, for someone who cannot read: the values that were compared, and what they come to.

import { capital, RESULTS } from "../language/formats.js";
import { _ } from "../language/language.js";
import { h } from "../ui/dom.js";

/** A heart, a cross and an arrow, which stand for any values because no built-in card shows them. */
const SIGNS = [
  "M8 14.5C3 10.5 1 8.3 1 5.7a3.7 3.7 0 0 1 7-1.6 3.7 3.7 0 0 1 7 1.6c0 2.6-2 4.8-7 8.8z",
  "M5.7 1.5h4.6v4.2h4.2v4.6h-4.2v4.2H5.7v-4.2H1.5V5.7h4.2z",
  "M8 1.5l6.5 7h-4v6h-5v-6h-4z",
];
/** @type {Record<string, number[]>} */
const PATTERNS = { same: [0, 0, 0], different: [0, 1, 2], mixed: [0, 0, 1], paired: [0, 0, 1, 1] };

/** A check’s result, such as “two and one”, as a row of signs. @param {string} result */
export function resultPicture(result) {
  const signs = PATTERNS[result].map(
    (sign, i) => `<path transform="translate(${i * 18})" d="${SIGNS[sign]}"/>`,
  );
  const svg = `<svg viewBox="0 0 ${signs.length * 18 - 2} 16">${signs.join("")}</svg>`;
  return h("span.signs", { "aria-hidden": true, svg });
}

/**
 * Some values of one feature, each on a small card that shows nothing else.
 * @param {Guide} guide
 * @param {{feature: string, values: string[]}} check By their ids.
 */
export function valuePictures({ features }, { feature, values }) {
  const known = features.find(({ name }) => name === feature);
  const tiles = values.map((value) => known?.pictures[known.values.indexOf(value)]);
  return h(
    "span.values",
    { "aria-hidden": true, class: tiles.filter(Boolean).length > 6 && "many" },
    tiles.map((svg) => svg && h("span.tile", { svg })),
  );
}

/**
 * What some cards show of one feature, to be passed to `valuePictures`.
 * @type {(guide: Guide, feature: string, cards: string[]) => {feature: string, values: string[]}}
 */
export function shownBy({ features }, feature, cards) {
  const at = features.findIndex(({ name }) => name === feature);
  return { feature, values: cards.map((id) => features[at].values[Number(id[at])]) };
}

/**
 * A tick or a cross. Drawn, because the typeface has neither.
 * @param {boolean} good
 * @param {string} [label] Empty, if the words beside it say the same.
 */
export const mark = (good, label = good ? _("Passes.") : _("Fails.")) =>
  h("span.mark", { class: good ? "good" : "bad" }, label && h("span.unseen", label));

/**
 * Checks, a line each. With the game's guide, each line shows its values in pictures.
 * @type {(checks: Check[], guide?: Guide) => Child}
 */
export function checkList(checks, guide) {
  const lines = checks.map((check) => {
    const holds = check.result !== "mixed";
    const feature = guide?.features.find(({ name }) => name === check.feature);
    // Where there is no room for sentences, the stylesheet shows these few words instead.
    const brief = feature && check.values.length === 3 && feature.values.length === 3;
    return h(
      "li",
      {
        class: !holds && "fails",
        "data-feature": feature && capital(feature.label),
        "data-result": brief && _(RESULTS[check.result]),
      },
      mark(holds),
      guide && valuePictures(guide, check),
      h("span.sentence", check.text),
    );
  });
  return h("ul.bare.checks.items", { class: guide && "pictured" }, lines);
}
