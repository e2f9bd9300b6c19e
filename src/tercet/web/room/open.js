// A room's page: it connects, and shows the lobby, the table or the result as the view says.

import { loadGame } from "../cards.js";
import { h } from "../dom.js";
import { noteStay, stayIn } from "../memory.js";
import { focusOn, page, redraw, show } from "../screen.js";
import { listenForKeys } from "./keys.js";
import { lobby, refreshGuide } from "./lobby.js";
import { over } from "./over.js";
import { Picking } from "./picking.js";
import { play } from "./play.js";
import { Room } from "./room.js";
import { tell } from "./telling.js";

/**
 * Staring at cards looks like idleness to a phone. Only secure pages may ask it to stay on.
 * @param {Room} room
 */
function keepAwake(room) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  setInterval(async () => {
    const held = lock?.released === false;
    if (held && !room.view.running) lock?.release();
    if (held || !room.view.running || document.hidden) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  }, 5000);
}

/** @param {string} code */
export async function openRoom(code) {
  const host = new URLSearchParams(location.hash.slice(1)).get("host");
  if (host) {
    noteStay(code, { host: stayIn(code).host ?? host });
    // The address bar is what people copy to invite others.
    history.replaceState(null, "", location.pathname);
  }
  const room = new Room(code, await loadGame(`/api/rooms/${code}`));
  const picking = new Picking(room);

  room.onchange = (before) => {
    const { view } = room;
    tell(picking, before, picking.follow(before));
    if (JSON.stringify(view.options) !== JSON.stringify(before.options)) refreshGuide(room);
    if (view.turn !== before.turn || view.circuit !== before.circuit || view.proposal) {
      document.querySelector(".side")?.scrollTo(0, 0);
    }
    if (view.phase !== before.phase) {
      redraw();
      // On a screen that only watches, a card with the focus would look like a hint.
      focusOn(room.seats.length > 0 ? "[data-home]" : "h1");
    }
  };
  listenForKeys(picking);
  keepAwake(room);
  setInterval(() => room.view.running && !document.hidden && redraw(), 250);
  show(() => {
    if (!room.ready) {
      return page({ key: "waiting", title: room.guide.title }, h("p.soft", null, "Connecting…"));
    }
    if (room.view.phase === "playing") return play(picking);
    return room.view.phase === "over" ? over(room) : lobby(room);
  });
  room.link.open();
}
