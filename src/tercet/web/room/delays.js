// Each player's delay, which bears only on a race between devices.

import { h } from "../dom.js";
/** @import {Room} from "./room.js" */
import { _ } from "../language.js";

/** Less than a frame of the screen, and usual on a local network. */
const SLIGHT_MS = 10;

/** The round trips that have been measured, by seat. @param {Room} room */
function measured({ players, traits, delays }) {
  const apart = players.filter(({ bot, shared }) => !bot && !shared).length > 1;
  return apart && traits.scored ? delays : [];
}

/** @type {(room: Room, seat: number) => string} */
export function delay(room, seat) {
  const ms = measured(room)[seat];
  return typeof ms === "number" ? _("{ms} ms", { ms: Math.round(ms) }) : "";
}

/** @param {Room} room */
export const delaysMatter = (room) => measured(room).some((ms) => Number(ms) >= SLIGHT_MS);

/** One line in place of a figure by every name. It keeps its space when empty. @param {Room} room */
export function slightDelays(room) {
  if (measured(room).every((ms) => ms === null)) return null;
  return h(
    "small.slight",
    null,
    !delaysMatter(room) && _("Every delay is under {ms} ms.", { ms: SLIGHT_MS }),
  );
}
