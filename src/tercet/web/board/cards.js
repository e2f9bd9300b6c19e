// The board's cards: as large as the screen allows, each with a number that the back row can read.

/** @import {BoardState} from "./state.js" */
import { captioned } from "../cards/cards.js";
import { h } from "../ui/dom.js";
import { sizeObserver } from "../ui/screen.js";
import { grid } from "./grid.js";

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
  const { columns, landscape, side } = fit(state.cards.length, captioned(state.guide));
  state.across = columns;
  const mounted = (/** @type {Element} */ cloth) => observer.observe(cloth);
  return h(
    "div.cloth.board-cloth",
    { mounted, vars: { w: `${Math.floor(side)}px` } },
    grid(state, ["board-cards", side < 170 ? "coarse" : ""], { landscape }),
  );
}
