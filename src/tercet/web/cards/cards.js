// Cards as pictures, and a verdict explained feature by feature.

import { _, pgettext } from "../language/language.js";
import { preferences } from "../storage/memory.js";
import { request } from "../transport.js";
import { button, h } from "../ui/dom.js";
import { checkList } from "./checks.js";

/**
 * A game's words and art.
 * @param {string} path That of a game or of a room.
 * @returns {Promise<Game>}
 */
export async function loadGame(path) {
  const [guide, art] = await Promise.all([request(`${path}/guide`), request(`${path}/art`)]);
  holdPictures(art);
  return { guide, art };
}

/** @type {WeakSet<Art>} */
const seen = new WeakSet();
/** @type {Set<string>} */
const held = new Set();

/** Put a deck's own pictures in the page, once, for its faces to refer to. @param {Art} art */
function holdPictures(art) {
  if (seen.has(art)) return;
  seen.add(art);
  for (const { shared } of Object.values(art)) {
    if (!shared || held.has(shared)) continue;
    held.add(shared);
    document.body.insertAdjacentHTML("afterbegin", shared);
  }
}

/** @type {(art: Art, id: string, landscape?: boolean) => Child} */
export function face(art, id, landscape) {
  holdPictures(art);
  const svg = art[id][landscape ? "landscape" : "portrait"];
  return h("span.face", { "aria-hidden": true, svg });
}

/** What is said of a place and its card. @type {(art: Art, id: string | null | undefined, number: number) => string} */
export function cardName(art, id, number) {
  const card = id ? art[id].label : pgettext("a place with no card", "empty");
  return _("Card {number}: {card}", { number, card });
}

/** The words under a card, which a narrow one breaks at the last comma. @type {(art: Art, id: string, number?: number) => Child} */
export function caption(art, id, number) {
  const label = h("span", art[id].label.replace(/^(.*[,،]) /, "$1\n"));
  return h("span.caption.beside", { class: number && "numbered" }, number && h("b", number), label);
}

/** @type {(art: Art, id: string, props?: Props & {worded?: boolean}, number?: number) => Child} */
export function picture(art, id, { worded, ...props } = {}, number = undefined) {
  const name = number ? cardName(art, id, number) : art[id].label;
  const words = (number || worded) && caption(art, id, number);
  return h("span.card", { role: "img", "aria-label": name, ...props }, face(art, id), words);
}

/**
 * A card that is on offer as an answer.
 * @type {(art: Art, id: string, act: () => unknown, props: Props & {worded: boolean}, badge?: Child) => Child}
 */
export function offeredCard(art, id, act, { worded, ...props }, badge) {
  const named = { "aria-label": art[id].label, "data-card": id, ...props };
  const content = [face(art, id), worded && caption(art, id), badge];
  return button(content, act, { ...named, class: ["card offered", props.class].flat() });
}

/** @typedef {"small" | "medium" | "worded"} Look */

/** Some cards side by side, and then any that is drawn in its own way. @type {(art: Art, ids: string[], look?: Look, last?: Child) => Child} */
export function hand(art, ids, look = "medium", last = null) {
  const cards = ids.map((id) => picture(art, id, { worded: look === "worded" }));
  return h("span.hand", { class: look }, cards, last);
}

/**
 * A verdict's cards: its groups side by side, each followed by any card that completes it.
 * @type {(art: Art, verdict: Verdict, look?: Look) => Child}
 */
export function verdictCards(art, { cards, groups, completing }, look = "medium") {
  if (groups.length === 0) return hand(art, cards, look);
  /** A deck with only some of the cards has no picture of the rest. @param {string} id */
  const completer = (id) =>
    art[id] &&
    picture(art, id, {
      class: "completing",
      worded: look === "worded",
      "aria-label": _("Completed by: {card}", { card: art[id].label }),
    });
  const hands = groups.map((ids, i) => hand(art, ids, look, completer(completing[i])));
  return h("span.groups.row", hands);
}

/**
 * A verdict's checks, then what its completing cards are. With `guide`, the checks have pictures.
 * @type {(verdict: Verdict, guide?: Guide) => Child}
 */
export const reasons = ({ checks, completing_note: note }, guide) => [
  checkList(checks, guide),
  note && h("small", note),
];

/** @type {(art: Art, verdict: Verdict, guide?: Guide) => Child} */
export const explanation = (art, verdict, guide) =>
  h(
    "div.explanation.row",
    verdictCards(art, verdict),
    h("div.stack.tight", h("b", verdict.summary), reasons(verdict, guide)),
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
    h("summary", verdictCards(art, verdict, "small"), ...beside),
    reasons(verdict),
  );

/** Whether a game's cards have words beneath them. @param {Guide} guide */
export const captioned = (guide) => guide.traits.numbered || preferences.labels;

/** The arrow keys, in a grid of cards. @type {(event: KeyboardEvent, columns: number) => void} */
export function moveFocus(event, columns) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const grid = /** @type {Element} */ (event.currentTarget);
  const buttons = [...grid.querySelectorAll("button")];
  buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
}
