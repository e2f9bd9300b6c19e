// The rooms that the home page offers: those listed for anyone to join, and one that was left.

import { spaced } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { recall } from "../storage/memory.js";
import { hasServer, request } from "../transport.js";
import { h } from "../ui/dom.js";
import { link } from "../ui/parts.js";
import { redraw } from "../ui/screen.js";

const EVERY_MS = 10_000;
const RECENT_MS = 12 * 60 * 60 * 1000;
const MOST_ASKED = 3;
/** The home page waits for the answers, so that nothing moves under a finger. */
const PATIENCE_MS = 1500;

/** @param {string} path */
const ask = (path) => request(path, undefined, PATIENCE_MS).catch(() => null);

/** Load the list, and keep it fresh while the page is in view. It gives what draws it. */
export async function openRooms() {
  if (!hasServer) return () => null;
  let rooms = (await ask("/api/open-rooms")) ?? [];
  const timer = setInterval(async () => {
    if (document.hidden) return;
    rooms = (await ask("/api/open-rooms")) ?? rooms;
    redraw();
  }, EVERY_MS);
  addEventListener("screenchange", () => clearInterval(timer));
  /** @param {OpenRoom} room */
  function offer({ code, title, free }) {
    const seats = h("small", ngettext("{n} free seat", "{n} free seats", free));
    return link([title, " ", seats], `/r/${code}`, { key: code, class: "button" });
  }
  return () =>
    rooms.length > 0 && h("section.beside.open-rooms", h("h2", _("Open rooms")), rooms.map(offer));
}

/** The newest room in which this browser has a game on, or a seat in the lobby. */
export async function runningRoom() {
  const recent = Object.entries(recall("rooms"))
    .filter(([, { tokens, host }]) => tokens.length > 0 || host)
    .filter(([, { seen = 0 }]) => Date.now() - seen < RECENT_MS)
    .sort(([, a], [, b]) => Number(b.seen) - Number(a.seen))
    .slice(0, MOST_ASKED);
  const rooms = await Promise.all(
    recent.map(async ([code, { tokens }]) => {
      const room = await ask(`/api/rooms/${code}`);
      return room?.phase === "playing" || (room?.phase === "lobby" && tokens.length) ? room : null;
    }),
  );
  return rooms.find(Boolean);
}

/** @param {Address} room */
export const wayBack = ({ code, title }) =>
  link([_("Back to {title}", { title }), h("small", { dir: "ltr" }, spaced(code))], `/r/${code}`, {
    class: "button way-back roomy",
  });
