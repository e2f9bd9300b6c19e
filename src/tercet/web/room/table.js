// The table: a grid of real buttons that is one tab stop, and whose buttons outlast their cards.

/** @import {Child} from "../dom.js" */
/** @import {Verdict} from "../protocol.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Picking} from "./picking.js" */
import { face } from "../cards.js";
import { h } from "../dom.js";
import { preferences } from "../memory.js";
import { focusOn, redraw } from "../screen.js";
import { speak } from "../voice.js";
import { layout } from "./layout.js";

/** Below this many pixels across, fine stripes would blur into a tint. */
const FINE_STRIPES = 170;

let space = { width: 0, height: 0 };
const measurer = new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width === 0) return;
  space = contentRect;
  // Drawing here could resize what is being observed, which browsers report as an error.
  requestAnimationFrame(redraw);
});

/** @param {HTMLElement} felt */
function measure(felt) {
  measurer.disconnect();
  measurer.observe(felt);
}

/** @param {Picking} picking */
export function tableLayout({ room: { view, guide } }) {
  return layout({
    width: space.width,
    height: space.height,
    // The daily puzzle has no such option, and during a countdown no cards either.
    usual: Number(view.options.table) || view.table.length || 1,
    places: view.table.length,
    links: guide.links,
    grows: view.play === "race",
    captions: view.play === "circle" || preferences.labels,
    large: preferences.large,
  });
}

/** @type {EventTarget | null} */
let pressed = null;
addEventListener("keydown", () => (pressed = null), { capture: true });

/**
 * Handlers that act as a finger or the mouse goes down, so that nothing is lost if it then slides,
 * and on a click that came any other way.
 * @param {() => void} act
 * @param {boolean} [scrollable] Whether a touch might be the start of scrolling.
 */
export function onPress(act, scrollable) {
  return {
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      const now = event.button === 0 && !(scrollable && event.pointerType !== "mouse");
      pressed = now ? event.currentTarget : null;
      if (now) act();
    },
    onclick: (/** @type {MouseEvent} */ event) => {
      // Some screen readers send only the click; with several fingers down, only presses come.
      if (pressed !== event.currentTarget) act();
      pressed = null;
    },
  };
}

/**
 * @param {Picking} picking
 * @param {string[][]} rows
 * @param {KeyboardEvent} event
 */
function moveFocus(picking, rows, event) {
  if (event.altKey || event.metaKey) return;
  const row = rows.findIndex((spots) => spots.includes(picking.cursor));
  const column = rows[row].indexOf(picking.cursor);
  const ends = event.ctrlKey ? rows.flat() : rows[row];
  const targets = new Map([
    ["ArrowLeft", rows[row][column - 1]],
    ["ArrowRight", rows[row][column + 1]],
    ["ArrowUp", rows[row - 1]?.[column]],
    ["ArrowDown", rows[row + 1]?.[column]],
    ["Home", ends[0]],
    ["End", ends.at(-1)],
  ]);
  if (!targets.has(event.key)) return;
  event.preventDefault();
  const target = targets.get(event.key);
  if (!target) return;
  focusOn(`[data-spot="${target}"]`);
  speak(picking.describe(target));
}

/**
 * @param {Picking} picking
 * @param {Layout} laid
 * @param {string} spot
 * @param {string | null} id
 * @param {string} [key] What to press for it.
 */
function cell(picking, { card, scrolls }, spot, id, key) {
  const { view, art } = picking.room;
  const among = (/** @type {string[] | undefined} */ cards) => Boolean(id && cards?.includes(id));
  const hinted = among(view.hint);
  const lit = among(view.intro?.cards) || among(view.proposal?.cards);
  const ours = (/** @type {Verdict | null | undefined} */ verdict) =>
    picking.room.holds(verdict?.seat) && among(verdict?.cards);
  const judged = ours(view.wrong_verdict) ? "failed" : ours(view.taken?.at(-1)) && "scored";
  const change = picking.settling.get(spot);
  const number = h("b", null, picking.number(spot));
  const name = [picking.describe(spot), hinted && "hinted", lit && "marked"];
  const circle = view.play === "circle";
  return h(
    "div.cell",
    { key: spot, role: "gridcell", class: spot.startsWith("link") && "link" },
    h(
      "button.card",
      {
        type: "button",
        class: [!id && "empty", change && "settling", (hinted || lit) && "lit", judged],
        "aria-label": name.filter(Boolean).join(", "),
        "aria-pressed": among(picking.picked) || among(picking.claimed),
        "aria-disabled": !id || null,
        tabindex: spot === picking.cursor ? 0 : -1,
        "data-spot": spot,
        "data-home": spot === picking.cursor,
        "data-card": id,
        onfocus: () => {
          if (picking.cursor === spot) return;
          picking.cursor = spot;
          redraw();
        },
        ...onPress(() => picking.pick(spot), scrolls),
      },
      id && [
        face(art, id, card.landscape),
        (circle || preferences.labels) &&
          h("span.caption", null, circle && number, h("span", null, art[id].label)),
        !circle && h("span.corner", { "aria-hidden": true }, number, key && h("kbd", null, key)),
      ],
    ),
    change?.was &&
      h("span.card.leaving", { key: change.was }, face(art, change.was, card.landscape)),
  );
}

/**
 * @param {Picking} picking
 * @param {(rows: string[][]) => Map<string, string>} keysFor What to press for each spot.
 * @param {Child} instead What to show when there are no cards to see.
 */
export function table(picking, keysFor, instead) {
  const { view } = picking.room;
  const laid = tableLayout(picking);
  const { rows, card, spare } = laid;
  const spots = picking.spots();
  const keys = keysFor(rows);
  if (!spots.has(picking.cursor)) picking.cursor = `${view.table.length || 1}`;
  const px = (/** @type {number} */ n) => `${n}px`;
  const vars = { w: px(card.width), h: px(card.height), gap: px(laid.gap) };
  const coarse = Math.min(card.width, card.height) * devicePixelRatio < FINE_STRIPES;
  const grid = h(
    "div.grid",
    {
      role: "grid",
      "aria-label": "The table",
      class: [coarse && "coarse", space.width === 0 && "unmeasured"],
      vars: { left: px(laid.left), top: px(laid.top) },
      onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(picking, rows, event),
    },
    rows.map((row) =>
      h(
        "div.line",
        { role: "row" },
        row.map((spot) => cell(picking, laid, spot, spots.get(spot) ?? null, keys.get(spot))),
      ),
    ),
  );
  const deck =
    spare &&
    Boolean(view.cards_left) &&
    h(
      "div.deck",
      { "aria-hidden": true, vars: { left: px(spare.left), top: px(spare.top) } },
      view.cards_left,
    );
  return h(
    "div.felt",
    { class: laid.scrolls && !instead && "scrolls", vars, mounted: measure, "data-region": true },
    instead || [grid, deck],
  );
}
