// After a game: the link that lets a friend race its deal, and the runs if it was such a race.

/** @import {Child} from "../dom.js" */
/** @import {Room} from "./room.js" */
import { button, h } from "../dom.js";
import { letPhonesJoin } from "../host.js";
import { _ } from "../language.js";
import { loadLate } from "../late.js";
import { messageOf } from "../refusal.js";
import { redraw } from "../screen.js";
import { hasServer, request } from "../transport.js";
import { panel, reveal } from "./frame.js";
import { refreshAddress, sender } from "./invitation.js";

/** @type {WeakMap<Room, number>} The game whose link is shown. */
const linked = new WeakMap();
/** @type {WeakMap<Room, Child>} A room races only its first deal. */
const compared = new WeakMap();

/** @param {Room} room */
export function raceButton(room) {
  const { view, traits, embedded } = room;
  const open = linked.get(room) === view.round;
  const toggle = () => {
    linked.set(room, open ? 0 : view.round);
    redraw();
  };
  const offered = hasServer && traits.scored && !embedded && !view.classroom;
  return offered && button(_("Race this deal"), toggle, { "aria-expanded": open });
}

/** @param {Room} room */
export function raceLink(room) {
  if (linked.get(room) !== room.view.round) return null;
  const link = `${room.address.invite}?race=${room.view.round}`;
  return h(
    "div.panel.stack.tight",
    { key: "link", mounted: reveal },
    h("p", null, _("A friend with this link plays the same shuffle, at any time.")),
    h("p.invite-url", { dir: "ltr", translate: "no" }, link),
    h("p", null, sender(room, link)),
    letPhonesJoin(room.address.reachable, () => refreshAddress(room)),
  );
}

/** @param {Room} room */
async function compare(room) {
  compared.set(room, null);
  try {
    /** @type {[typeof import("../challenge/runs.js"), any]} */
    const [{ sideBySide }, { runs, rivals }] = await Promise.all([
      loadLate("./challenge/runs.js"),
      request(`/api/rooms/${room.code}/games/${room.view.round}/runs`),
    ]);
    compared.set(room, sideBySide([...runs, ...rivals]));
  } catch (error) {
    const again = button(_("Try again"), () => compare(room));
    compared.set(room, [h("p.problem", null, messageOf(error)), again]);
  }
  redraw();
}

/** @param {Room} room */
export function comparison(room) {
  if (!room.view.raced) return null;
  if (!compared.has(room)) compare(room);
  return compared.get(room) && panel(_("Side by side"), compared.get(room));
}
