// The board's cards: as large as the screen allows, each with a number that the back row can read.

/** @import {BoardState} from "./state.js" */
import { captioned, face, moveFocus } from "../cards/cards.js";
import { _ } from "../language/language.js";
import { h } from "../ui/dom.js";
import { sizeObserver } from "../ui/screen.js";

const RATIO = 1.4;
/** A number's width, and a caption's height, as shares of a card's short side. */
const NUMBER = 0.36;
const CAPTION = 0.26;
/** More space before a number, so that it plainly belongs to the card after it. */
const APART = 0.12;
/** Rows of one length are worth slightly smaller cards. */
const RAGGED = 0.85;

let space = { width: 0, height: 0 };
const observer = sizeObserver((size) => (space = size));

/**
 * The columns and the way up that give the largest cards. A number stands beside a card on its
 * side, and above one that is upright.
 * @type {(count: number, captions: boolean) => {columns: number, landscape: boolean, side: number}}
 */
function fit(count, captions) {
  const shapes = Array.from({ length: count }, (_none, i) => i + 1)
    // Trios is always three by three.
    .filter((columns) => count !== 9 || columns === 3)
    .flatMap((columns) =>
      [true, false].map((landscape) => {
        const wide = (landscape ? RATIO + NUMBER + APART : 1) + 0.12;
        const tall = (landscape ? 1 : RATIO + NUMBER) + (captions ? CAPTION : 0) + 0.12;
        const rows = Math.ceil(count / columns);
        const side = Math.min(space.width / columns / wide, space.height / rows / tall);
        return { columns, landscape, side, worth: side * (count % columns ? RAGGED : 1) };
      }),
    );
  return shapes.reduce((a, b) => (b.worth > a.worth ? b : a));
}

/** @param {BoardState} state */
export function cards(state) {
  const { art, table, chosen } = state;
  const captions = captioned(state.board.guide);
  const { columns, landscape, side } = fit(table.cards.length, captions);
  const places = table.cards.map((id, i) => {
    const number = i + 1;
    const name = state.nameOf(number);
    return h(
      "button.board-place",
      {
        type: "button",
        class: id && id === state.missing && "wanted",
        "aria-label": id ? _("Card {number}: {card}", { number: name, card: art[id].label }) : name,
        "aria-pressed": chosen.includes(number),
        "aria-disabled": !id || null,
        "data-card": id,
        onclick: () => state.toggle(number),
      },
      h("b", name),
      id && h("span.card", face(art, id, landscape), captions && h("small", art[id].label)),
    );
  });
  return h(
    "div.cloth.board-cloth",
    { mounted: (/** @type {Element} */ cloth) => observer.observe(cloth) },
    h(
      "div.board-cards",
      {
        role: "group",
        "aria-label": _("The table"),
        class: [landscape && "landscape", side < 170 && "coarse"],
        vars: { columns, side: `${Math.floor(side)}px` },
        onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(event, columns),
      },
      places,
    ),
  );
}
