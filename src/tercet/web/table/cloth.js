// A real table's cards in their rows, each a button that bears its number.

import { captioned, face, moveFocus } from "../cards/cards.js";
import { _, pgettext } from "../language/language.js";
import { button, h } from "../ui/dom.js";
import { speak } from "../ui/voice.js";

/**
 * @typedef {object} Spread
 * @property {(string | null)[]} cards
 * @property {number} across
 * @property {number[]} chosen
 * @property {number[]} [shown] The places that an answer points to.
 * @property {number} [next] The place that the next card takes.
 */

/** @type {(art: Art, id: string | null, number: number) => string} */
export function describe(art, id, number) {
  const card = id ? art[id].label : pgettext("a place with no card", "empty");
  return _("Card {number}: {card}", { number, card });
}

/** @type {(game: Game, spread: Spread, toggle: ((place: number) => unknown) | null) => Child} */
export function cloth({ guide, art }, { cards, across, chosen, shown = [], next }, toggle) {
  // Three rows from the start, so that what lies beneath stays under the thumb.
  const length = Math.max(3 * across, cards.length);
  const places = Array.from({ length }, (_none, place) => {
    const id = cards[place];
    const number = place + 1;
    const name = describe(art, id, number);
    if (!id) {
      const look = { class: ["gap centred", place === next && "next"] };
      return place < cards.length
        ? button(number, () => {}, { ...look, disabled: true, "aria-label": name })
        : h("span", { ...look, "aria-hidden": true });
    }
    const marked = shown.includes(place);
    const tap = () => {
      speak(name);
      return toggle?.(place);
    };
    const caption = captioned(guide) && h("span.caption.beside", art[id].label);
    return button([face(art, id, true), h("b", number), caption], tap, {
      class: ["card", marked && "shown"],
      "aria-label": marked ? _("{card}, marked", { card: name }) : name,
      "aria-pressed": toggle && chosen.includes(place),
      "data-place": place,
      "data-card": id,
    });
  });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => moveFocus(event, across);
  const props = { role: "group", "aria-label": _("The table"), vars: { across }, onkeydown };
  return h("div.cloth.spread.laid", props, places);
}
