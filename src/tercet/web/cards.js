// Cards as pictures, and a verdict explained feature by feature.

/** @import {Art, Check, Game, Verdict} from "./protocol.js" */
/** @import {Child, Props} from "./dom.js" */
import { request } from "./api.js";
import { h } from "./dom.js";

/**
 * A game's words and art.
 * @param {string} path That of a game or of a room.
 * @returns {Promise<Game>}
 */
export async function loadGame(path) {
  const [guide, art] = await Promise.all([request(`${path}/guide`), request(`${path}/art`)]);
  return { guide, art };
}

/** @type {(art: Art, id: string, landscape?: boolean) => Child} */
export const face = (art, id, landscape) =>
  h("span.face", { "aria-hidden": true, svg: art[id][landscape ? "landscape" : "portrait"] });

/** @type {(art: Art, id: string, props?: Props, number?: number) => Child} */
export const picture = (art, id, props, number) =>
  h(
    "span.card",
    { role: "img", "aria-label": `${number ? `Card ${number}: ` : ""}${art[id].label}`, ...props },
    face(art, id),
    number && h("span.caption", null, h("b", null, number), h("span", null, art[id].label)),
  );

/**
 * Some cards side by side.
 * @param {Art} art
 * @param {string[]} ids
 * @param {"small" | "medium" | "big"} [size]
 */
export const hand = (art, ids, size = "medium") =>
  h(
    "span.hand",
    { class: size },
    ids.map((id) => picture(art, id)),
  );

/**
 * A tick or a cross. Drawn, because the typeface has neither.
 * @param {boolean} good
 * @param {string} [label] Empty, if the words beside it say the same.
 */
export const mark = (good, label = good ? "Passes." : "Fails.") =>
  h("span.mark", { class: good ? "good" : "bad" }, label && h("span.unseen", null, label));

/** @param {Check[]} checks */
export const checkList = (checks) =>
  h(
    "ul.bare.checks",
    null,
    checks.map((check) => h("li", null, mark(check.result !== "mixed"), check.text)),
  );

/** @type {(art: Art, verdict: Verdict) => Child} */
export const explanation = (art, verdict) =>
  h(
    "div.explanation",
    null,
    hand(art, verdict.cards),
    h("div.stack.tight", null, h("b", null, verdict.summary), checkList(verdict.checks)),
  );

/**
 * A verdict that opens to say why.
 * @param {Art} art
 * @param {Verdict} verdict
 * @param {Child[]} beside
 */
export const foldedVerdict = (art, verdict, ...beside) =>
  h(
    "details.folded",
    { key: verdict.cards.join() },
    h("summary", null, hand(art, verdict.cards, "small"), ...beside),
    checkList(verdict.checks),
  );
