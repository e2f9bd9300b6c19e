// After a game: the link that lets a friend race its deal, and the runs if it was such a race.

import { letPhonesJoin } from "../../host.js";
import { _ } from "../../language/language.js";
import { loadLate } from "../../lazy.js";
import { messageOf } from "../../refusal.js";
import { standing } from "../../storage/history.js";
import { hasServer, request } from "../../transport.js";
/** @import {Child} from "../../ui/dom.js" */
/** @import {MadeLink} from "../../protocol.js" */
/** @import {Room} from "../session/room.js" */
import { button, changed, h } from "../../ui/dom.js";
import { redraw } from "../../ui/screen.js";
import { panel, reveal } from "../frame.js";
import { refreshAddress, sender } from "../lobby/invitation.js";

/** @type {WeakMap<Room, MadeLink & {round: number}>} The link that is shown. */
const linked = new WeakMap();
/** @type {WeakMap<Room, Child>} A room races only its first deal. */
const compared = new WeakMap();

/** @param {Room} room */
const hadSeen = ({ code, view }) => Boolean(standing(code, view.round).repeat);

/** The one seat that this page played in, if so. @param {Room} room */
function ownSeat({ seats, view }) {
  const own = seats.filter((seat) => view.lineup.includes(seat));
  return own.length === 1 ? own[0] : null;
}

let asked = 0;

/** @param {Room} room */
async function makeLink(room, name = "") {
  const { round } = room.view;
  const turn = ++asked;
  const sending = { seat: ownSeat(room), name, seen: hadSeen(room) };
  try {
    const made = await request(`/api/rooms/${room.code}/games/${round}/link`, sending);
    if (turn === asked) linked.set(room, { ...made, round });
  } catch (error) {
    room.say(messageOf(error));
  }
  redraw();
}

/** Playing alone asks for no name, but a link should say who sent it. @param {Room} room */
function signature(room) {
  const seat = ownSeat(room);
  if (seat === null || room.view.players[seat].name !== _("Player")) return null;
  const label = _("Your name");
  const oninput = changed(({ value }) => makeLink(room, value.trim()));
  return h("input", {
    dir: "auto",
    "aria-label": label,
    placeholder: label,
    maxlength: 24,
    oninput,
  });
}

/** @param {Room} room */
export function raceButton(room) {
  const { view, traits, embedded } = room;
  const open = linked.get(room)?.round === view.round;
  const close = () => {
    linked.delete(room);
    redraw();
  };
  const toggle = open ? close : () => makeLink(room);
  const offered = traits.scored && !embedded && !view.classroom;
  return offered && button(_("Race this deal"), toggle, { "aria-expanded": open });
}

/** @param {Room} room */
export function raceLink(room) {
  const made = linked.get(room);
  if (made?.round !== room.view.round) return null;
  const { invite, reachable } = room.address;
  const page = hasServer
    ? invite.replace(/\/r\/\w+$/, "/race")
    : `${location.origin}${location.pathname}?page=/race`;
  const link = `${page}#deal=${made.deal}`;
  return h(
    "div.panel.stack.tight.race-link",
    { key: "link", mounted: reveal },
    h("p", null, _("A friend with this link plays the same shuffle, at any time.")),
    !made.portable && h("p", null, _("It works only while this server offers this game.")),
    signature(room),
    h("p.invite-url", { dir: "ltr", translate: "no" }, link),
    h("p", null, sender(room, link)),
    hasServer && letPhonesJoin(reachable, () => refreshAddress(room)),
  );
}

/** @param {Room} room */
async function compare(room) {
  compared.set(room, null);
  const game = `/api/rooms/${room.code}/games/${room.view.round}`;
  try {
    const [{ whoWon }, runs] = await Promise.all([
      loadLate(() => import("../../challenge/runs.js")),
      request(`${game}/runs?seen=${Number(hadSeen(room))}`),
    ]);
    compared.set(room, whoWon(runs));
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
