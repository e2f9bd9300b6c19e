// Motion that tells what happened: cards come from the deck, slide to a new place, and go to
// whoever took them. The table is drawn in its new state at once, so none of this holds up play.

/** As `--brief` in base.css. */
const BRIEF_MS = 340;
const TRAVEL = { duration: BRIEF_MS, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** Each card on the table, and where it lies. @param {Room} room */
function lying({ root }) {
  const cards = /** @type {HTMLElement[]} */ ([...(root?.querySelectorAll("[data-card]") ?? [])]);
  const box = (/** @type {Element} */ card) => (card.parentElement ?? card).getBoundingClientRect();
  return new Map(cards.map((card) => [card.dataset.card ?? "", { card, box: box(card) }]));
}

/** The transform that puts something in one box over another. @type {(own: DOMRect, other: DOMRect) => string} */
function over(own, other) {
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  const scale = Math.sqrt((other.width * other.height) / (own.width * own.height));
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** A player's emblem: on their own button if they have one. @type {(room: Room, seat: unknown) => DOMRect | undefined} */
function taker(room, seat) {
  const mine = `[data-taker="${seat}"] .emblem`;
  return (room.element(`.edge ${mine}`) ?? room.element(mine))?.getBoundingClientRect();
}

/** Send a copy of a card to its taker. @type {(card: HTMLElement, from: DOMRect, to: DOMRect) => void} */
function fly(card, from, to) {
  const copy = Object.assign(document.createElement("div"), { className: "card flying" });
  copy.setAttribute("aria-hidden", "true");
  copy.style.cssText = `left: ${from.x}px; top: ${from.y}px; width: ${from.width}px; height: ${from.height}px`;
  copy.append(card.children[0].cloneNode(true));
  document.body.append(copy);
  const flight = copy.animate({ transform: over(from, to) }, { ...TRAVEL, easing: "ease-in" });
  flight.onfinish = () => copy.remove();
}

/** @type {(room: Room, before: View) => boolean} */
function moving({ view }, before) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
  return !still && view.phase === "playing" && !view.paused && !before.paused;
}

/**
 * Call this, and `showMoves`, while the table still shows `before`.
 * @type {(room: Room, before: View, cards: string[], seat: unknown) => void}
 */
export function showTaken(room, before, cards, seat) {
  const to = cards.length > 0 && moving(room, before) && taker(room, seat);
  if (!to) return;
  for (const [id, { card, box }] of lying(room)) if (cards.includes(id)) fly(card, box, to);
}

/** @type {(room: Room, before: View) => void} */
export function showMoves(room, before) {
  if (!moving(room, before)) return;
  const then = lying(room);
  // The last cards leave no deck behind to come from.
  const pile = room.element(".deck")?.getBoundingClientRect();
  queueMicrotask(() => {
    for (const [id, { card, box }] of lying(room)) {
      const was = then.get(id)?.box;
      if (was && was.x === box.x && was.y === box.y && was.width === box.width) continue;
      const from = was ?? (then.size > 0 ? pile : undefined);
      const start = { transform: from ? over(box, from) : "scale(0.85)", opacity: from ? 1 : 0 };
      card.animate([{ ...start, zIndex: 3 }, { zIndex: 3 }], TRAVEL);
    }
  });
}
