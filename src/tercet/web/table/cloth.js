// A real table's cards in their rows, each a button that bears its number.

import { captioned, face, moveFocus } from "../cards/cards.js";
import { _, pgettext } from "../language/language.js";
import { button, h } from "../ui/dom.js";
import { speak } from "../ui/voice.js";

/**
 * @typedef {object} Spread
 * @property {(string | null)[]} cards
 * @property {number} across
 * @property {number[]} [rows] The lengths of the first rows, where those are not `across`.
 * @property {number[]} chosen
 * @property {number[]} [doubtful] The places whose cards may have been misread.
 * @property {number[]} [shown] The places that an answer points to.
 * @property {number} [next] The place that the next card takes.
 */

const MOST_ON_THEIR_SIDES = 5;

/** @type {(art: Art, id: string | null, number: number) => string} */
export function describe(art, id, number) {
  const card = id ? art[id].label : pgettext("a place with no card", "empty");
  return _("Card {number}: {card}", { number, card });
}

/** The places of each row. @type {(spread: Spread, length: number) => number[][]} */
export function inRows({ across, rows = [] }, length) {
  const places = [...Array(length).keys()];
  const all = [];
  while (places.length > 0) all.push(places.splice(0, rows[all.length] ?? across));
  return all;
}

/** @type {(game: Game, spread: Spread, toggle: ((place: number) => unknown) | null) => Child} */
export function cloth({ guide, art }, spread, toggle) {
  const { cards, across, chosen, doubtful = [], shown = [], next } = spread;
  // Three rows from the start, so that what lies beneath stays under the thumb.
  const rows = inRows(spread, Math.max(spread.rows?.length ? 0 : 3 * across, cards.length));
  const landscape = across <= MOST_ON_THEIR_SIDES;
  /** @type {(place: number, column: number) => Child} */
  const draw = (place, column) => {
    const id = cards[place];
    const number = place + 1;
    const name = describe(art, id, number);
    if (!id) {
      const look = { class: ["gap centred", place === next && "next", column === 0 && "first"] };
      return place < cards.length
        ? button(number, () => {}, { ...look, disabled: true, "aria-label": name })
        : h("span", { ...look, "aria-hidden": true });
    }
    const unsure = doubtful.includes(place);
    const marked = unsure || shown.includes(place);
    const tap = () => {
      speak(name);
      return toggle?.(place);
    };
    const caption = captioned(guide) && h("span.caption.beside", art[id].label);
    return button([face(art, id, landscape), h("b", number, unsure && "?"), caption], tap, {
      class: ["card", marked && (unsure ? "doubtful" : "shown"), column === 0 && "first"],
      "aria-label": marked ? _("{card}, marked", { card: name }) : name,
      "aria-pressed": toggle && chosen.includes(place),
      "data-place": place,
      "data-card": id,
    });
  };
  /** @param {KeyboardEvent & {target: HTMLElement}} event */
  function onkeydown(event) {
    const row = rows.findIndex((places) => places.includes(Number(event.target.dataset.place)));
    moveFocus(event, rows[event.key === "ArrowUp" ? row - 1 : row]?.length ?? across);
  }
  const props = { role: "group", "aria-label": _("The table"), vars: { across }, onkeydown };
  return h(
    "div.cloth.spread.laid",
    { ...props, class: !landscape && "wide" },
    rows.flatMap((row) => row.map(draw)),
  );
}
