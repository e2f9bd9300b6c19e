// After a game: the link that lets a friend race its deal, and the runs if it was such a race.

import { whoWon } from "../../../challenge/runs.js";
import { letPhonesJoin } from "../../../host.js";
import { _ } from "../../../language/language.js";
import { standing } from "../../../storage/history.js";
import { hasServer, request } from "../../../transport.js";
/** @import {ScoredRoom as Room} from "../scored.js" */
import { button, changed, h } from "../../../ui/dom.js";
import { reveal, textBox } from "../../../ui/parts.js";
import { panel } from "../../frame.js";
import { refreshAddress, sender } from "../../lobby/invitation.js";

/** @param {Room} room */
const hadSeen = ({ code, view }) => Boolean(standing(code, view.round).repeat);

/** The one seat that this page played in, if so. @param {Room} room */
function ownSeat({ seats, view }) {
  const own = seats.filter((seat) => view.lineup.includes(seat));
  return own.length === 1 ? own[0] : null;
}

/** @param {Room} room */
function makeLink(room, name = "") {
  const { code, view, way } = room;
  const sending = { seat: ownSeat(room), name, seen: hadSeen(room) };
  return way.linking.load(
    () => request(`/api/rooms/${code}/games/${view.round}/link`, sending),
    (made) => (way.link = { ...made, round: view.round }),
    () => room.say(way.linking.problem),
  );
}

/** Playing alone asks for no name, but a link should say who sent it. @param {Room} room */
function signature(room) {
  const seat = ownSeat(room);
  if (seat === null || room.view.players[seat].name !== _("Player")) return null;
  const oninput = changed(({ value }) => makeLink(room, value.trim()));
  return textBox(_("Your name"), { maxlength: 24, oninput });
}

/** @param {Room} room */
export function raceButton(room) {
  const { view, embedded } = room;
  const open = room.way.link?.round === view.round;
  const close = () => (room.way.link = null);
  const toggle = open ? close : () => makeLink(room);
  const offered = !embedded && room.may.sendDeal;
  return offered && button(_("Race this deal"), toggle, { "aria-expanded": open });
}

/** @param {Room} room */
export function raceLink(room) {
  const made = room.way.link;
  if (made?.round !== room.view.round) return null;
  const { invite, reachable } = room.address;
  const page = hasServer
    ? invite.replace(/\/r\/\w+$/, "/race")
    : `${location.origin}${location.pathname}?page=/race`;
  const link = `${page}#deal=${made.deal}`;
  return h(
    "div.panel.stack.tight.race-link",
    { key: "link", mounted: reveal },
    h("p", _("A friend with this link plays the same shuffle, at any time.")),
    !made.portable && h("p", _("It works only while this server offers this game.")),
    signature(room),
    h("p.invite-url.name", { dir: "ltr", translate: "no" }, link),
    h("p", sender(room, link)),
    hasServer && letPhonesJoin(reachable, () => refreshAddress(room)),
  );
}

/** @param {Room} room */
export function comparison(room) {
  const { code, view, way } = room;
  if (!view.raced) return null;
  function compare() {
    way.runs = null;
    const path = `/api/rooms/${code}/games/${view.round}/runs?seen=${Number(hadSeen(room))}`;
    way.comparing.load(
      () => request(path),
      (runs) => (way.runs = runs),
    );
  }
  if (way.runs === undefined) compare();
  const { problem } = way.comparing;
  const shown = problem
    ? [h("p.problem", problem), button(_("Try again"), compare)]
    : way.runs && whoWon(way.runs);
  return shown && panel(_("Side by side"), shown);
}
