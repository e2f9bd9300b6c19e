// The screen of a game in play: the table, a bar, a panel, and a drawer that opens beside or
// below them. Each has a fixed share of the screen, so nothing that appears can shift a card.

/** @import {Child} from "../dom.js" */
/** @import {Picking} from "./picking.js" */
import { button, h } from "../dom.js";
import { heading, setTitle } from "../screen.js";
import { circlePanel, circleStatus } from "./circle.js";
import { drawer, openDrawer } from "./drawer.js";
import { cardKeys } from "./keys.js";
import { callButton, racePanel, raceStatus } from "./race.js";
import { table } from "./table.js";

/** The order in which a shared tablet's edges are given out: opposite ones first. */
const EDGES = ["bottom", "top", "left", "right", "bottom", "top"];

/** What stands in for the cards in a pause or a countdown. @param {Picking} picking */
function interlude({ room }) {
  const { view } = room;
  const resume = () => room.send({ type: "pause", on: false });
  if (view.paused) {
    const may = room.seats.length > 0 || room.hosting;
    return h(
      "div.interlude",
      null,
      h("h2", null, "Paused"),
      may && button("Play on", resume, { class: "primary", "data-home": true }),
    );
  }
  if (view.table.length > 0) return null;
  const seconds = Math.max(1, Math.ceil((view.began ?? 0) - room.now));
  return h("div.interlude", null, heading("Get ready", "h2"), h("p.countdown", null, seconds));
}

/** @param {Picking} picking */
function bar(picking) {
  const { room } = picking;
  const { view } = room;
  const status = view.play === "circle" ? circleStatus(room) : raceStatus(room);
  const pause = () => room.send({ type: "pause", on: !view.paused });
  return h(
    "div.bar",
    null,
    h("a.wordmark", { href: "/", "aria-label": "Tercet" }),
    h(
      "div.titles",
      null,
      h("h1", { tabindex: -1 }, room.guide.title),
      h("p", null, status.filter(Boolean).join(" · ")),
    ),
    (room.seats.length > 0 || room.hosting) &&
      button(null, pause, {
        class: "icon pause",
        "aria-label": "Pause",
        title: "Pause",
        "aria-pressed": view.paused,
      }),
    button(null, () => openDrawer(picking, picking.drawer === "menu" ? null : "menu"), {
      class: "icon menu",
      "aria-label": "Menu",
      title: "Menu",
      "aria-expanded": picking.drawer === "menu",
    }),
  );
}

/** On a shared screen, each player's own “Set!” button. @type {(picking: Picking) => Child} */
function edges(picking) {
  const { seats, view } = picking.room;
  if (seats.length < 2 || view.play === "circle") return null;
  // Round a laptop everyone sits on the same side.
  const flat = matchMedia("(pointer: coarse)").matches;
  const sides = seats.map((_, i) => (flat ? EDGES[i] : "bottom"));
  return [...new Set(sides)].map((side) =>
    h(
      "div.edge",
      { key: side, class: side },
      seats.map((seat, i) => sides[i] === side && callButton(picking, seat)),
    ),
  );
}

/** @param {Picking} picking */
export function play(picking) {
  const { room } = picking;
  const { view } = room;
  setTitle(room.guide.title);
  const state = [room.trouble && "troubled", picking.drawer && "drawn-out"];
  return h(
    "main.arena",
    { key: "play", class: [view.play, ...state], mounted: () => scrollTo(0, 0) },
    h(
      "div.play",
      null,
      bar(picking),
      table(picking, (rows) => cardKeys(picking, rows), interlude(picking)),
      h(
        "section.side",
        { "aria-label": "The game so far", "data-region": true, tabindex: 0 },
        view.play === "circle" ? circlePanel(picking) : racePanel(picking),
      ),
      drawer(picking),
    ),
    edges(picking),
  );
}
