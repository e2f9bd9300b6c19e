// The way back to games that this browser left while they were on.

import { spaced } from "../language/formats.js";
import { _ } from "../language/language.js";
import { recall } from "../storage/memory.js";
import { address, request } from "../transport.js";
import { h } from "../ui/dom.js";

const RECENT_MS = 12 * 60 * 60 * 1000;
const MOST_ASKED = 3;
/** The home page waits for the answers, so that nothing moves under a finger. */
const PATIENCE_MS = 1500;

/** The newest room in which this browser has a game on, or a seat in the lobby. */
export async function runningRoom() {
  const recent = Object.entries(recall("rooms"))
    .filter(([, { tokens, host }]) => tokens.length > 0 || host)
    .filter(([, { seen = 0 }]) => Date.now() - seen < RECENT_MS)
    .sort(([, a], [, b]) => Number(b.seen) - Number(a.seen))
    .slice(0, MOST_ASKED);
  const rooms = await Promise.all(
    recent.map(async ([code, { tokens }]) => {
      /** @type {Address | null} */
      const room = await request(`/api/rooms/${code}`, undefined, PATIENCE_MS).catch(() => null);
      return room?.phase === "playing" || (room?.phase === "lobby" && tokens.length) ? room : null;
    }),
  );
  return rooms.find(Boolean);
}

/** @param {Address} room */
export const wayBack = ({ code, title }) =>
  h(
    "a.button.way-back",
    { href: address(`/r/${code}`) },
    h("span", _("Back to {title}", { title })),
    h("small", { dir: "ltr" }, spaced(code)),
  );
