// Checks in pictures, for someone who cannot read: the values that were compared, and what they come to.

import { capital } from "../language/formats.js";
import { _ } from "../language/language.js";
import { h } from "../ui/dom.js";
import { icon } from "./icons.js";

/** @type {Record<string, number[]>} */
const PATTERNS = { same: [0, 0, 0], different: [0, 1, 2], mixed: [0, 0, 1] };

/**
 * The feature with this id, whose `label` and `words` are for the reader.
 * @type {(guide: Guide, id: string) => Guide["features"][number]}
 */
export const featureOf = ({ features }, id) =>
  features[features.findIndex(({ name }) => name === id)];

/** @param {{checks: Check[]}} verdict */
export const failing = ({ checks }) => checks.filter(({ result }) => result === "mixed");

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

/** A result such as “two and one”, in the deck's own shapes. @type {(guide: Guide, result: string) => Child} */
export function resultPicture({ features }, result) {
  const { pictures, draw } = features.find(({ draw }) => draw === "shape") ?? features[0];
  const signs = PATTERNS[result].map((value) => h("span", { svg: pictures[value] }));
  return h("span.signs", { "aria-hidden": true, class: draw === "shape" && "shapes" }, signs);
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
 * A tick or a cross.
 * @param {boolean} good
 * @param {string} [label] Empty, if the words beside it say the same.
 */
export function mark(good, label = good ? _("Passes.") : _("Fails.")) {
  const said = label && h("span.unseen", label);
  return h("span.mark", { class: good ? "good" : "bad" }, icon(good ? "tick" : "cross"), said);
}

/** A check with no sentence: its feature's name over its values. @type {(guide: Guide, check: Check) => Child} */
export function shortCheck(guide, check) {
  const holds = check.result !== "mixed";
  const name = h("small", mark(holds, ""), capital(featureOf(guide, check.feature).label));
  return h("span.short-check", { class: !holds && "fails" }, name, valuePictures(guide, check));
}

/**
 * Checks, a line each. With the game's guide, each line shows its values in pictures.
 * @type {(checks: Check[], guide?: Guide) => Child}
 */
export function checkList(checks, guide) {
  const lines = checks.map((check) => {
    const holds = check.result !== "mixed";
    const pictures = guide && valuePictures(guide, check);
    return h("li", { class: !holds && "fails" }, mark(holds), pictures, h("span", check.text));
  });
  return h("ul.bare.checks.items", { class: guide && "pictured" }, lines);
}
