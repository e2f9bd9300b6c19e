// The players of a scored game: each one's score, what they are doing, and their “Set!” button.

/** @import {ScoredRoom as Room} from "../scored.js" */
import { _ } from "../../../language/language.js";
import { preferences } from "../../../storage/memory.js";
import { h } from "../../../ui/dom.js";
import { colourOf, playerTag } from "../../../ui/players.js";
import { sizeObserver } from "../../../ui/screen.js";
import { delay, delayMatters } from "../../table/delays.js";
import { legend } from "../../table/keys.js";
import { onPress } from "../../table/press.js";

/** Far apart, so that six hands fit round a laptop. */
const CALL_KEYS = "ALZMQP";
/** The order in which a shared tablet's edges are given out: opposite ones first. */
const EDGES = ["bottom", "top", "left", "right", "bottom", "top"];
/** In ems: an average bold letter, and an emblem with the gap after it. */
const [LETTER, EMBLEM] = [0.6, 1.85];
/** What follows a computer's name in brackets. */
const NOTE = /\s*[(（](.*)[)）]/;

/** What a player is doing, in a word or two. @type {(room: Room, seat: number) => string} */
function doing(room, seat) {
  const { view, now } = room;
  const player = view.players[seat];
  if (view.call?.seat === seat) {
    return _("Pointing {seconds}", { seconds: Math.max(0, Math.ceil(view.call.until - now)) });
  }
  const seconds = room.way.wait(seat);
  if (room.way.rests(seat)) return _("Resting {seconds}", { seconds });
  if (seconds) return _("Waiting {seconds}", { seconds });
  if (!player.present) return _("Away");
  if (player.giving_up) return _("Gives up");
  return player.asking ? _("Wants more") : "";
}

/** @type {(room: Room, seat: number) => string} */
export const callLetter = ({ way, stations }, seat) =>
  way.hasStations() ? CALL_KEYS[stations.seats.indexOf(seat)] : "K";

/** @type {(room: Room, seat: number) => Child} */
export function callButton(room, seat) {
  const { view } = room;
  const shared = room.way.hasStations();
  const { name, score } = view.players[seat];
  const calling = view.call?.seat === seat;
  const blocked = view.paused || room.way.wait(seat) > 0 || Boolean(view.call && !calling);
  const busy = calling || room.way.wait(seat) > 0;
  const key = preferences.shortcuts && legend(callLetter(room, seat));
  return h(
    "button.call",
    {
      key: seat,
      type: "button",
      class: [colourOf(view.players, seat), calling && "calling"],
      "aria-label": shared ? _("Set! {name}", { name }) : _("Set!"),
      "aria-disabled": blocked || null,
      "data-taker": shared && String(seat),
      ...onPress(() => room.way.call(seat)),
    },
    h("b", busy ? doing(room, seat) : _("Set!")),
    key && h("kbd", { "aria-hidden": true }, key),
    shared && h("span.whose.beside", playerTag(view.players, seat, 10), h("b", score)),
  );
}

/** On a shared screen, each player's own “Set!” button. @type {(room: Room) => Child} */
export function edges(room) {
  if (!room.way.hasStations()) return null;
  const { seats } = room.stations;
  // Round a laptop everyone sits on the same side.
  const flat = matchMedia("(pointer: coarse)").matches;
  const sides = seats.map((_, i) => (flat ? EDGES[i] : "bottom"));
  return [...new Set(sides.filter((_, i) => seats[i] !== null))].map((side) => {
    const here = seats.filter((_, i) => sides[i] === side);
    const stations = here.map((seat) =>
      seat === null ? h("span.call.vacant") : callButton(room, seat),
    );
    return h("div.edge", { key: side, class: side, vars: { side } }, stations);
  });
}

/** Learn how much of a name fits, so that what is cut is not what tells it apart. @type {(room: Room, place: HTMLElement) => void} */
function measureNames({ way }, place) {
  sizeObserver(({ width }) => {
    const ems = width / Number.parseFloat(getComputedStyle(place).fontSize);
    way.nameLetters = Math.max(4, Math.floor((ems - EMBLEM) / LETTER));
  }).observe(place);
}

/** @param {Room} room */
export function scores(room) {
  const { nameLetters } = room.way;
  // Where it would be cut short, the note goes under the name.
  const players = room.view.players.map((player) => {
    const note = player.bot && player.name.length > nameLetters && player.name.match(NOTE)?.[1];
    return { ...player, name: note ? player.name.replace(NOTE, "") : player.name, note };
  });
  const mounted = (/** @type {HTMLElement} */ place) => measureNames(room, place);
  const items = room.players.map(({ seat }) => {
    const { score } = room.view.players[seat];
    const { note } = players[seat];
    const state = doing(room, seat) || (delayMatters(room, seat) ? delay(room, seat) : note);
    return h(
      "li",
      {
        key: seat,
        class: [colourOf(players, seat), room.holds(seat) && "mine", state && "busy"],
        "data-taker": String(seat),
      },
      h("span.who", { mounted }, playerTag(players, seat, nameLetters)),
      h("small.doing.name", state),
      typeof score === "number" && h("b.score", { key: score }, score),
    );
  });
  const crowd = items.length > 3 && "crowd";
  const vars = { across: items.length === 4 ? 2 : Math.min(3, items.length) };
  return h("ul.bare.scores", { "aria-label": _("Players"), class: crowd, vars }, items);
}
