// After a game: who won or how long it took, what to do next, and then the details.

import { dailyResult } from "../../daily-result.js";
import { dated, sentences } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { button, h } from "../../ui/dom.js";
import { emblem } from "../../ui/players.js";
import { heading } from "../../ui/screen.js";
import { scrollingFrame, trouble } from "../frame.js";
import { listAsOpen } from "../lobby/invitation.js";
import { takeSeat } from "../lobby/seats.js";
import { playAgain, rematchWishes } from "./next-game.js";

/** @param {Room} room */
function stage(room) {
  const { view, guide } = room;
  const { seats, headline, lead, record, flourish } = room.way.outcome();
  return h(
    "div.cloth.stack.outcome.centred",
    { class: [flourish && "flourish", headline.length < 10 && "brief"] },
    h("p", dated(guide.title, view.options.date)),
    h(
      "div.row.emblems",
      seats.map((seat) => emblem(view.players, seat)),
    ),
    heading(headline),
    record,
    h("p.lead", sentences(...lead)),
    room.remark() && h("p", room.remark()),
  );
}

/** @type {(room: Room, buttons: Child, opened: Child) => Child} */
function onward(room, buttons, opened) {
  const { hosting } = room;
  const lobby = () => room.asHost({ type: "lobby" });
  return h(
    "div.stack.afterwards.tight",
    playAgain(room),
    !hosting && takeSeat(room),
    trouble(room),
    h("div.row", buttons, hosting && button(_("Change game or players"), lobby)),
    opened,
    room.view.listed && listAsOpen(room),
    rematchWishes(room),
  );
}

/** @param {Room} room */
export function over(room) {
  const { review } = room.afterwards;
  if (review) return review();
  const { first, buttons, opened, details } = room.way.result();
  const shared = room.guide.daily && dailyResult(room.view.game, room.view.options.date);
  return scrollingFrame(
    room,
    "over",
    stage(room),
    shared && h("div.panel.to-share", shared),
    first,
    onward(room, buttons, opened),
    h("div.columns", details),
  );
}
