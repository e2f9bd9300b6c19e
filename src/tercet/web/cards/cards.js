// Cards as pictures, and a verdict explained feature by feature.

import { _ } from "../language/language.js";
import { preferences } from "../storage/memory.js";
import { request } from "../transport.js";
import { h } from "../ui/dom.js";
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

/** A label, which a narrow card breaks at its last comma. @type {(art: Art, id: string) => Child} */
export const labelOf = (art, id) => h("span", art[id].label.replace(/^(.*[,،]) /, "$1\n"));

/** @type {(art: Art, id: string, props?: Props, number?: number) => Child} */
export const picture = (art, id, props, number) =>
  h(
    "span.card",
    {
      role: "img",
      "aria-label": number
        ? _("Card {number}: {card}", { number, card: art[id].label })
        : art[id].label,
      ...props,
    },
    face(art, id),
    number && h("span.caption.numbered.beside", h("b", number), labelOf(art, id)),
  );

/**
 * Some cards side by side.
 * @param {Art} art
 * @param {string[]} ids
 * @param {"small" | "medium"} [size]
 * @param {Child} [last] One more, drawn in its own way.
 */
export function hand(art, ids, size = "medium", last = null) {
  const cards = ids.map((id) => picture(art, id));
  return h("span.hand", { class: size }, cards, last);
}

/**
 * A verdict's cards: its groups side by side, each followed by any card that completes it.
 * @param {Art} art
 * @param {Verdict} verdict
 * @param {"small" | "medium"} [size]
 */
export function verdictCards(art, { cards, groups, completing }, size = "medium") {
  if (groups.length === 0) return hand(art, cards, size);
  /** A deck with only some of the cards has no picture of the rest. @param {string} id */
  const completer = (id) =>
    art[id] &&
    picture(art, id, {
      class: "completing",
      "aria-label": _("Completed by: {card}", { card: art[id].label }),
    });
  const hands = groups.map((ids, i) => hand(art, ids, size, completer(completing[i])));
  return h("span.groups.row", hands);
}

/**
 * The feature with this id, whose `label` and `words` are for the reader.
 * @type {(guide: Guide, id: string) => Guide["features"][number]}
 */
export const featureOf = ({ features }, id) =>
  features[features.findIndex(({ name }) => name === id)];

/** What a check's cards show, in the reader's words. @type {(guide: Guide, check: Check) => string[]} */
export function checkValues(guide, check) {
  const { values, words } = featureOf(guide, check.feature);
  return check.values.map((value) => words[values.indexOf(value)] ?? value);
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

/** Whether a game's cards are known by their numbers. @param {Guide} guide */
export const bearsNumbers = (guide) => guide.traits.numbered;

/** Whether its cards have words beneath them. @param {Guide} guide */
export const captioned = (guide) => bearsNumbers(guide) || preferences.labels;

/** The arrow keys, in a grid of cards. @type {(event: KeyboardEvent, columns: number) => void} */
export function moveFocus(event, columns) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const buttons = [
    .../** The arrow keys, in a grid of cards. @type {Element} */ (
      event.currentTarget
    ).querySelectorAll("button"),
  ];
  buttons[
    buttons.indexOf(
      /** The arrow keys, in a grid of cards. @type {HTMLButtonElement} */ (event.target),
    ) + step
  ]?.focus();
}
