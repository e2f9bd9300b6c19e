// How a player is known on every screen: a colour, an emblem, and a name that may need shortening.

import { h } from "./dom.js";

/** @typedef {{name: string, gone?: boolean, bot?: string | null}[]} Seats Everyone by seat, as in a view's `players`. */

/** A boat, a moon, a bolt, a crown, a fish and a cloud: nothing that a built-in card shows. */
const EMBLEMS = [
  "M12.8 4.5l5.2 9.5h-5.2zM11.4 7v7H7zM5 15.3h14L16.5 19h-9z",
  "M11.5 5a7.1 7.1 0 1 0 7.4 8.8A6 6 0 0 1 11.5 5z",
  "M14 3.5L6.5 13.3h4.6L10 20.5l7.5-9.8h-4.6z",
  "M5 7.5l3.8 3.6L12 5.5l3.2 5.6L19 7.5 17.5 17h-11z",
  "M3.5 12c3-5.5 9-5.5 12.5-1.5L20 7.5v9l-4-3C12.5 17.5 6.5 17.5 3.5 12z",
  "M7.5 16.5a3.2 3.2 0 0 1-.3-6.4 4.7 4.7 0 0 1 9.1-.7 3.6 3.6 0 0 1 .2 7.1z",
];
/** Every computer player has this face instead. */
const ROBOT =
  "M11 4h2v3h3.5a2 2 0 0 1 2 2v7.5a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2H11zM8 10v2.6h2.6V10zm5.4 0v2.6H16V10zM9 14.6V16h6v-1.4zM3.2 11h1.4v4H3.2zm16.2 0h1.4v4h-1.4z";

/**
 * Which of the six looks a seat has. Seats are never reused, so a seventh takes one that is free.
 * @type {(players: Seats, seat: number) => number}
 */
export function lookOf(players, seat) {
  const free = new Set(EMBLEMS.keys());
  for (const [i, { gone }] of players.slice(0, seat + 1).entries()) {
    const look = free.has(i % EMBLEMS.length) ? i % EMBLEMS.length : ([...free][0] ?? 0);
    if (i === seat) return look;
    if (!gone) free.delete(look);
  }
  return seat % EMBLEMS.length;
}

/** The class that sets `--player` to a seat's colour. @type {(players: Seats, seat: number) => string} */
export const colourOf = (players, seat) => `player-${lookOf(players, seat)}`;

/** A seat's emblem in its colour, sized by the text round it. @type {(players: Seats, seat: number) => Child} */
export const emblem = (players, seat) =>
  h("span.emblem", {
    class: colourOf(players, seat),
    "aria-hidden": true,
    svg: `<svg viewBox="0 0 24 24"><path d="${players[seat]?.bot ? ROBOT : EMBLEMS[lookOf(players, seat)]}"/></svg>`,
  });

/** Letters with their accents, and emoji whole. @param {string} name */
const letters = (name) =>
  name.match(/\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gu) ?? /** @type {string[]} */ ([]);

/** Chinese letters and emoji are as wide as two Latin ones. @param {string[]} some */
const width = (some) => some.reduce((sum, letter) => sum + (letter >= "\u2e80" ? 2 : 1), 0);

/** @type {(some: string[], most: number) => string[]} */
const fitting = (some, most) => some.filter((_, i) => width(some.slice(0, i + 1)) <= most);

/**
 * A name in about `most` letters, keeping the part that tells it from the others:
 * “Ale…nder” beside “Ale…ndra”.
 * @type {(players: Seats, seat: number, most?: number) => string}
 */
function shortName(players, seat, most = 9) {
  const { name } = players[seat];
  const own = letters(name);
  if (width(own) <= most) return name;
  const partings = players
    .filter((other, i) => i !== seat && !other.gone)
    .map((other) => letters(other.name))
    .map((other) => own.findIndex((letter, i) => letter !== other[i]))
    .map((at) => (at < 0 ? own.length - 1 : at));
  const parting = Math.max(0, ...partings);
  const start = fitting(own, most - 1);
  if (parting < start.length) return `${start.join("").trimEnd()}…`;
  const head = fitting(own, Math.max(2, Math.floor(most / 3)));
  const room = Math.max(2, most - 1 - width(head));
  const ending = own.length - fitting([...own].reverse(), room).length;
  const tail = fitting(own.slice(Math.min(parting, ending)), room);
  return `${head.join("")}…${tail.join("").trim()}`;
}

/**
 * An emblem and a name. With `most`, the name is shortened for the eye and kept whole for the ear.
 * @type {(players: Seats, seat: number, most?: number) => Child}
 */
export function playerTag(players, seat, most = Infinity) {
  const { name } = players[seat];
  const short = shortName(players, seat, most);
  return h(
    "span.player",
    { title: short !== name && name },
    emblem(players, seat),
    h("bdi.name", { translate: "no", "aria-hidden": short !== name || null }, short),
    short !== name && h("span.unseen", name),
  );
}
