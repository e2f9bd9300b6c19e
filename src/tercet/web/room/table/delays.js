// Each player's delay, which bears only on a race between devices.

import { _ } from "../../language/language.js";

/** A shorter round trip cannot be felt, and the room makes up for it besides. */
const NOTICEABLE_MS = 100;

/** The round trips that have been measured, by seat. @param {Room} room */
function measured({ players, way, delays }) {
  const apart = players.filter(({ bot, shared }) => !bot && !shared).length > 1;
  return apart && way.raced ? delays : [];
}

/** @type {(room: Room, seat: number) => string} */
export function delay(room, seat) {
  const ms = measured(room)[seat];
  return typeof ms === "number" ? _("{ms} ms", { ms: Math.round(ms) }) : "";
}

/** @type {(room: Room, seat: number) => boolean} */
export const delayMatters = (room, seat) => Number(measured(room)[seat]) >= NOTICEABLE_MS;
