// The rooms that their hosts have listed for anyone to join.

import { _, ngettext } from "../language/language.js";
import { address, hasServer, request } from "../transport.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";

const EVERY_MS = 10_000;
const PATIENCE_MS = 1500;

/** @returns {Promise<OpenRoom[] | null>} */
const ask = () => request("/api/open-rooms", undefined, PATIENCE_MS).catch(() => null);

/** Load the list, and keep it fresh while the page is in view. It gives what draws it. */
export async function openRooms() {
  if (!hasServer) return () => null;
  let rooms = (await ask()) ?? [];
  setInterval(async () => {
    if (document.hidden) return;
    rooms = (await ask()) ?? rooms;
    redraw();
  }, EVERY_MS);
  /** @param {OpenRoom} room */
  const link = ({ code, title, free }) =>
    h(
      "a.panel",
      { key: code, href: address(`/r/${code}`) },
      h("b", title),
      " ",
      h("small", ngettext("{n} free seat", "{n} free seats", free)),
    );
  return () =>
    rooms.length > 0 &&
    h("section.stack.tight.open-rooms", h("h2", _("Open rooms")), h("div.places", rooms.map(link)));
}
