// The screen of a game in play: the table, a bar, a panel, and a drawer that opens over the
// panel. Each has a fixed share of the screen, so nothing that appears can shift a card.

import { day } from "../../language/formats.js";
/** @import {Child} from "../../ui/dom.js" */
/** @import {Room} from "../session/room.js" */
import { _ } from "../../language/language.js";
import { address } from "../../transport.js";
import { button, h } from "../../ui/dom.js";
import { heading } from "../../ui/screen.js";
import { playFrame } from "../frame.js";
import { circlePanel, circleStatus } from "../ways/circle.js";
import { racePanel, raceStatus } from "../ways/race.js";
import { callButton } from "../ways/scores.js";
import { drawer, giveUpButton, openDrawer } from "./drawer.js";
import { cardKeys } from "./keys.js";
import { deck, table, tableLayout } from "./table.js";

/** A phone's bar has room for a daily puzzle's date or its name, but not both. @param {Room} room */
const title = ({ guide, view: { options } }) =>
  options.date
    ? [h("span.unseen", null, guide.title, " "), day(String(options.date))]
    : guide.title;

/** The order in which a shared tablet's edges are given out: opposite ones first. */
const EDGES = ["bottom", "top", "left", "right", "bottom", "top"];

/** What stands in for the cards in a pause or a countdown. @param {Room} room */
function interlude(room) {
  const { view } = room;
  const resume = () => room.send({ type: "pause", on: false });
  if (view.paused) {
    const may = room.seats.length > 0 || room.hosting;
    return h(
      "div.interlude",
      null,
      h("h2", null, _("Paused")),
      may && button(_("Play on"), resume, { class: "primary", "data-home": true }),
    );
  }
  if (view.table.length > 0) return null;
  const seconds = Math.max(1, Math.ceil((view.began ?? 0) - room.now));
  return h("div.interlude", null, heading(_("Get ready"), "h2"), h("p.countdown", null, seconds));
}

/** Whether a player may well want to stop, and should not have to look in the menu. @param {Room} room */
function mayBeStuck({ view, traits, seats, players }) {
  const nothingToDeal = traits.scored && (traits.fixed_table || view.cards_left === 0);
  return seats.length > 0 && (nothingToDeal || players.some((player) => player.giving_up));
}

/** Give up is here, away from the thumb, and takes no other control's place. @param {Room} room */
function bar(room) {
  const { view } = room;
  const status = room.traits.scored ? raceStatus(room) : circleStatus(room);
  const group = view.classroom && _("Group {number}", { number: view.classroom.group });
  const pause = () => room.send({ type: "pause", on: !view.paused });
  return h(
    "div.bar",
    null,
    !room.embedded && h("a.wordmark", { href: address("/"), "aria-label": "Tercet" }),
    !tableLayout(room).spare && deck(room),
    h(
      "div.titles",
      null,
      h("h1", { tabindex: -1 }, title(room)),
      h("p", null, [group, ...status].filter(Boolean).join(" · ")),
    ),
    mayBeStuck(room) && giveUpButton(room),
    (room.seats.length > 0 || room.hosting) &&
      !view.classroom &&
      button(null, pause, {
        class: "icon pause",
        "aria-label": _("Pause"),
        title: _("Pause"),
        "aria-pressed": view.paused,
      }),
    button(null, () => openDrawer(room, room.ui.drawer === "menu" ? null : "menu"), {
      class: "icon menu",
      "aria-label": _("Menu"),
      title: _("Menu"),
      "aria-expanded": room.ui.drawer === "menu",
    }),
  );
}

/** On a shared screen, each player's own “Set!” button. @type {(room: Room) => Child} */
function edges(room) {
  if (!room.hasStations) return null;
  const { seats } = room.stations;
  // Round a laptop everyone sits on the same side.
  const flat = matchMedia("(pointer: coarse)").matches;
  const sides = seats.map((_, i) => (flat ? EDGES[i] : "bottom"));
  /** @param {number | null} seat */
  const station = (seat) => (seat === null ? h("span.call.vacant") : callButton(room, seat));
  return [...new Set(sides.filter((_, i) => seats[i] !== null))].map((side) =>
    h(
      "div.edge",
      { key: side, class: side },
      seats.map((seat, i) => sides[i] === side && station(seat)),
    ),
  );
}

/** @param {Room} room */
export function play(room) {
  const { scored, fixed_table } = room.traits;
  const panel = scored ? fixed_table && "finds" : "turns";
  const state = [
    room.interruption && "interrupted",
    room.ui.drawer && "drawn-out",
    (room.seats.length > 1 || room.hasStations) && "shared",
    room.seats.length === 0 && room.hosting && "projected",
  ];
  return playFrame(
    room,
    { key: "play", class: [panel, ...state] },
    h(
      "div.play",
      null,
      bar(room),
      table(room, (rows) => cardKeys(room, rows), interlude(room)),
      h(
        "section.side",
        { "aria-label": _("The game so far"), "data-region": true, tabindex: 0 },
        scored ? racePanel(room) : circlePanel(room),
      ),
      drawer(room),
    ),
    edges(room),
  );
}
