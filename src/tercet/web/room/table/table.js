// The table: a grid of real buttons that is one tab stop, and whose buttons outlast their cards.

import { caption, captioned, face } from "../../cards/cards.js";
import { mark } from "../../cards/checks.js";
import { icon } from "../../cards/icons.js";
/** @import {Layout} from "./layout.js" */
import { _, ngettext } from "../../language/language.js";
import { preferences } from "../../storage/memory.js";
import { h } from "../../ui/dom.js";
import { sizeObserver } from "../../ui/screen.js";
import { speak } from "../../ui/voice.js";
import { BAND_LABEL, hiddenBelow, isCarried, layout } from "./layout.js";
import { onPress } from "./press.js";

/** Below this many pixels across, fine stripes would blur into a tint. */
const FINE_STRIPES = 170;

/** The pixels that the cards may fill, and how far down they have been scrolled. */
export class Space {
  width = 0;
  height = 0;
  scrolled = 0;
  #observer = sizeObserver(({ width, height }) => Object.assign(this, { width, height }));

  /** @param {HTMLElement} felt */
  measure = (felt) => {
    this.scrolled = 0;
    this.#observer.disconnect();
    this.#observer.observe(felt);
  };
}

/** @param {Room} room */
export function tableLayout(room, view = room.view) {
  const { guide, way, space, picking } = room;
  return layout({
    width: space.width,
    height: space.height,
    // The daily puzzle has no such option, and during a countdown no cards either.
    usual: Number(view.options.table) || view.table.length || 1,
    places: view.table.length,
    most: picking.most,
    carried: guide.links,
    grows: way.grows,
    captions: captioned(guide),
    large: preferences.large,
  });
}

/** The arrow keys, Home and End. @type {(room: Room, rows: string[][], event: KeyboardEvent) => void} */
function moveFocus(room, rows, event) {
  if (event.altKey || event.metaKey) return;
  const from = /** @type {HTMLElement} */ (event.target).dataset.spot ?? "";
  const row = rows.findIndex((spots) => spots.includes(from));
  const column = rows[row].indexOf(from);
  const ends = event.ctrlKey ? rows.flat() : rows[row];
  /** @type {Record<string, string | undefined>} */
  const targets = {
    ArrowLeft: rows[row][column - 1],
    ArrowRight: rows[row][column + 1],
    ArrowUp: rows[row - 1]?.[column],
    ArrowDown: rows[row + 1]?.[column],
    Home: ends[0],
    End: ends[ends.length - 1],
  };
  if (event.key in targets) event.preventDefault();
  const target = targets[event.key];
  if (!target) return;
  room.focusOn(`[data-spot="${target}"]`);
  speak(room.picking.describe(target));
}

/** Whether an open drawer hides any of a card. @type {(room: Room, card: Element) => boolean} */
function covered(room, card) {
  const over = room.element(".drawer")?.getBoundingClientRect();
  if (!over) return false;
  const { left, right, bottom } = card.getBoundingClientRect();
  return bottom > over.top && right > over.left && left < over.right;
}

/**
 * @param {Room} room
 * @param {Layout} laid
 * @param {string} spot
 * @param {string | null} id
 * @param {string} [key] What to press for it.
 */
function cell(room, { card, scrolls }, spot, id, key) {
  const { art, guide, picking } = room;
  const described = picking.describe(spot);
  const { name, look } = id ? room.way.marked(id, described) : { name: described };
  const number = picking.number(spot);
  const { numbered } = guide.traits;
  const chosen = [...picking.picked, ...picking.claimed].includes(id ?? "");
  const props = {
    type: "button",
    class: [!id && "empty", picking.settling.has(spot) && "settling", look].flat(),
    "aria-label": name,
    "aria-pressed": chosen,
    "aria-disabled": !id || null,
    tabindex: spot === picking.cursor ? 0 : -1,
    "data-spot": spot,
    "data-home": spot === picking.cursor,
    "data-card": id,
    onfocus: (/** @type {FocusEvent} */ { target }) => {
      if (covered(room, /** @type {Element} */ (target))) room.drawer.content = null;
      picking.cursor = spot;
    },
    ...onPress(() => picking.pick(spot), scrolls),
  };
  const content = id && [
    face(art, id, card.landscape),
    captioned(guide) && caption(art, id, numbered ? number : undefined),
    !numbered && h("span.corner", { "aria-hidden": true }, h("b", number), key && h("kbd", key)),
    chosen && mark(true, ""),
  ];
  const place = { key: spot, role: "gridcell", class: isCarried(spot) && "carried" };
  return h("div.cell", place, h("button.card", props, content));
}

/**
 * The undealt cards, face down.
 * @type {(room: Room, vars?: Record<string, string>) => Child}
 */
export const deck = ({ way, guide: { back } }, vars) =>
  way.undealt() > 0 &&
  h(
    "span.card.back.deck",
    { "aria-hidden": true, class: back && "own", vars: { ...vars, back: `url("${back}")` } },
    vars && h("b", way.undealt()),
  );

/**
 * @param {Room} room
 * @param {(rows: string[][]) => Map<string, string>} keysFor What to press for each spot.
 * @param {Child} instead What to show when there are no cards to see.
 */
export function table(room, keysFor, instead) {
  const { view, space } = room;
  const laid = tableLayout(room);
  const { rows, card, spare } = laid;
  const spots = room.picking.spots();
  const keys = keysFor(rows);
  if (!spots.has(room.picking.cursor)) room.picking.cursor = `${view.table.length || 1}`;
  const px = (/** @type {number} */ n) => `${n}px`;
  const vars = { w: px(card.width), h: px(card.height), gap: px(laid.gap) };
  const coarse = Math.min(card.width, card.height) * devicePixelRatio < FINE_STRIPES;
  /** @param {string} spot */
  const place = (spot) => cell(room, laid, spot, spots.get(spot) ?? null, keys.get(spot));
  const grid = h(
    "div.grid",
    {
      role: "grid",
      "aria-label": _("The table"),
      class: [coarse && "coarse", space.width === 0 && "unmeasured"],
      vars: { left: px(laid.left), top: px(laid.top) },
      onkeydown: (/** @type {KeyboardEvent} */ event) => moveFocus(room, rows, event),
    },
    rows.map((row) => h("div.line", { role: "row" }, row.map(place))),
  );
  const pile = spare && deck(room, { left: px(spare.left), top: px(spare.top) });
  const band =
    room.guide.links > 0 &&
    h(
      "p.band.name",
      { vars: { left: px(laid.left), top: px(laid.top - BAND_LABEL), tall: px(BAND_LABEL) } },
      room.way.carried(view).length ? _("Last set: use one of its cards") : _("Last set"),
    );
  const depth = space.width > 0 ? space.height + space.scrolled : Infinity;
  const hidden = hiddenBelow(laid, depth).filter((spot) => spots.get(spot));
  const below = ngettext("{n} more card below", "{n} more cards below", hidden.length);
  const more = h("p.below.gold.beside", { "aria-hidden": true }, below, icon("down"));
  return h(
    "div.felt.cloth",
    {
      class: laid.scrolls && !instead && "scrolls",
      vars,
      mounted: space.measure,
      onscroll: (/** @type {{target: Element}} */ { target }) =>
        (space.scrolled = target.scrollTop),
      "data-region": true,
    },
    instead || [band, grid, pile, hidden.length > 0 && more],
  );
}
