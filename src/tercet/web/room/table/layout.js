// Where the cards lie and how large they are. Pure arithmetic, in CSS pixels.
//
// A table is three lanes that grow along the longer side of the screen. One that can grow keeps a
// line free where that costs little, so three more cards arrive without any other card moving.

/**
 * @typedef {object} Need
 * @property {number} width The space to fill.
 * @property {number} height
 * @property {number} usual Places on the table at the start.
 * @property {number} places Places on it now.
 * @property {number} [most] The most that it has had, whose room it keeps as it shrinks.
 * @property {number} carried Cards carried from the last set, which have a line of their own.
 * @property {boolean} grows
 * @property {boolean} captions Whether each card has words beneath its face.
 * @property {boolean} large
 *
 * @typedef {object} Size
 * @property {number} width
 * @property {number} height
 * @property {boolean} landscape
 *
 * @typedef {object} Layout
 * @property {string[][]} rows Spots, as Picking names them.
 * @property {Size} card
 * @property {number} gap
 * @property {number} left
 * @property {number} top
 * @property {boolean} scrolls
 * @property {{left: number, top: number} | null} spare The middle of the free line.
 */

const LANES = 3;
const RATIO = 1.4;
const SMALLEST = 44;
const SMALLEST_LARGE = 112;
/** On a low, wide screen, seeing the whole table is worth more than that. */
const SMALLEST_LARGE_WHOLE = 64;
/** A card this large is not worth moving to make it larger. */
const AMPLE = 110;
/** The least share of their size that cards may keep when a line is left free. */
const WORTH_A_LINE = 0.88;
/** The height of the words above carried cards. */
export const BAND_LABEL = 22;
const NARROWEST_CAPTION = 84;
const BIGGEST = 300;

/** @param {number} i */
export const carriedSpot = (i) => `carried ${i + 1}`;

/** @param {string} spot */
export const isCarried = (spot) => spot.startsWith("carried");

/** @type {(count: number, item: (i: number) => string) => string[]} */
const range = (count, item) => Array.from({ length: count }, (_, i) => item(i));

/** @type {(spots: string[], size: number) => string[][]} */
const chunks = (spots, size) =>
  Array.from({ length: Math.ceil(spots.length / size) }, (_, i) =>
    spots.slice(i * size, (i + 1) * size),
  );

/** @param {Size} card */
const shortSide = ({ width, landscape }) => (landscape ? width / RATIO : width);

/**
 * The largest card that a cell holds.
 * @type {(need: Need, width: number, height: number, landscape: boolean) => Size}
 */
function cardIn(need, width, height, landscape) {
  const tallness = landscape ? 1 / RATIO : RATIO;
  const caption = (/** @type {number} */ w) => (need.captions ? Math.max(32, w * 0.22) : 0);
  let w = Math.floor(Math.min(width, need.large ? width : BIGGEST * (landscape ? RATIO : 1)));
  while (w > 1 && w * tallness + caption(w) > height) w -= 1;
  return { width: w, height: Math.floor(w * tallness + caption(w)), landscape };
}

/** @type {(need: Need) => Layout} */
export function layout(need) {
  const label = need.carried ? BAND_LABEL : 0;
  const space = { ...need, height: need.height - label };
  const [kept, fresh] = [need.most ?? 0, 0].map((most) => arranged({ ...space, most }));
  // Small cards grow back, but only once the table is its usual size again.
  const cramped = shortSide(kept.card) < AMPLE && need.places <= need.usual;
  const { top, spare, ...laid } = cramped ? fresh : kept;
  return { ...laid, top: top + label, spare: spare && { ...spare, top: spare.top + label } };
}

/** The spots whose middles lie beyond this depth. @type {(laid: Layout, depth: number) => string[]} */
export const hiddenBelow = ({ rows, card, gap, top }, depth) =>
  rows.filter((_, i) => top + i * (card.height + gap) + card.height / 2 > depth).flat();

/** @type {(need: Need & {most: number}) => Layout} */
function arranged(need) {
  const gap = Math.round(Math.min(16, Math.max(5, Math.min(need.width, need.height) / 52)));
  const lines = (/** @type {number} */ places) =>
    Math.ceil(places / LANES) + (need.carried ? 1 : 0);
  const share = (/** @type {number} */ space, /** @type {number} */ n) => (space + gap) / n - gap;
  /** @type {(count: number, across: boolean, landscape: boolean) => Size} */
  const fit = (count, across, landscape) => {
    const [columns, rows] = across ? [count, LANES] : [LANES, count];
    return cardIn(need, share(need.width, columns), share(need.height, rows), landscape);
  };

  const wide = need.width > 1.1 * need.height;
  const least = need.large ? (wide ? SMALLEST_LARGE_WHOLE : SMALLEST_LARGE) : SMALLEST;
  /** @param {Size} card */
  const legible = (card) =>
    shortSide(card) >= least && (!need.captions || card.width >= NARROWEST_CAPTION);
  /** @param {number} count */
  const bestShape = (count) => {
    const shapes = [wide, !wide].flatMap((across) =>
      [!across, across].map((landscape) => ({
        across,
        count,
        card: fit(count, across, landscape),
      })),
    );
    // The first shape follows the screen, so another must be clearly larger to be preferred.
    const worth = (/** @type {Size} */ card) => (legible(card) ? shortSide(card) : 0);
    return shapes.reduce((a, b) => (worth(b.card) > 1.06 * worth(a.card) ? b : a));
  };

  // The shape is chosen for the usual table and then kept, so that growing rearranges nothing.
  const [tight, roomy] = [0, 1].map((free) => bestShape(lines(need.usual) + free));
  const affordable = shortSide(roomy.card) >= Math.min(AMPLE, WORTH_A_LINE * shortSide(tight.card));
  const kept = need.grows && !need.large && legible(roomy.card) && affordable ? roomy : tight;
  const { across } = kept;
  const count = Math.max(kept.count, lines(Math.max(need.places, need.most)));
  const [same, turned] = [kept.card.landscape, !kept.card.landscape].map((landscape) =>
    fit(count, across, landscape),
  );
  const card = legible(turned) && shortSide(turned) > 1.15 * shortSide(same) ? turned : same;

  const places = range(need.places, (i) => `${i + 1}`);
  const carried = range(need.carried, carriedSpot);
  if (!legible(card)) return wrapped(need, gap, least, carried, places);

  const [alongCard, acrossCard] = across ? [card.width, card.height] : [card.height, card.width];
  const [along, other] = across ? [need.width, need.height] : [need.height, need.width];
  const span = (/** @type {number} */ n, size = alongCard) => n * (size + gap) - gap;
  const start = Math.floor(Math.min((along - span(lines(need.usual))) / 2, along - span(count)));
  const side = Math.floor((other - span(LANES, acrossCard)) / 2);
  /** @type {(a: number, b: number) => {left: number, top: number}} */
  const at = (a, b) => (across ? { left: a, top: b } : { left: b, top: a });
  const free = count > lines(need.places);
  return {
    rows: across ? sideways(need, carried, places) : chunks([...carried, ...places], LANES),
    card,
    gap,
    ...at(Math.max(0, start), side),
    scrolls: false,
    spare: free ? at(start + span(count - 1) + gap, side + acrossCard + gap) : null,
  };
}

/**
 * Three rows in reading order, with carried cards on the left and later cards in columns on the right.
 * @type {(need: Need, carried: string[], places: string[]) => string[][]}
 */
function sideways({ usual }, carried, places) {
  const width = Math.floor(usual / LANES);
  return Array.from({ length: LANES }, (_, row) => [
    ...carried.slice(row, row + 1),
    ...places.slice(row * width, (row + 1) * width),
    ...places.slice(LANES * width).filter((_, i) => i % LANES === row),
  ]);
}

/**
 * When three lanes would make cards too small: as many to a row as fit, scrolling if need be.
 * @type {(need: Need, gap: number, least: number, carried: string[], places: string[]) => Layout}
 */
function wrapped(need, gap, least, carried, places) {
  const narrowest = Math.max(Math.ceil(least * RATIO), need.captions ? NARROWEST_CAPTION : 0);
  // Cards that are seen one at a time cannot be compared, so a row has two if they nearly fit.
  const fewest = need.width >= 1.8 * narrowest ? 2 : 1;
  const most = Math.max(fewest, Math.floor((need.width + gap) / (narrowest + gap)));
  /** @param {number} lanes */
  const laid = (lanes) => {
    const card = cardIn(need, (need.width + gap) / lanes - gap, Infinity, true);
    const rows = [...chunks(carried, lanes), ...chunks(places, lanes)];
    const kept = Math.ceil(need.carried / lanes) + Math.ceil((need.most ?? 0) / lanes);
    const scrolls = Math.max(rows.length, kept) * (card.height + gap) - gap > need.height;
    return { rows, card, gap, left: 0, top: 0, scrolls, spare: null };
  };
  const tries = Array.from({ length: most }, (_, i) => laid(i + 1));
  return tries.find(({ scrolls }) => !scrolls) ?? tries[most - 1];
}
