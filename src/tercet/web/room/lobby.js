// Before a game: who is playing, how others join, what is agreed, and the rules.

import { button, h } from "../dom.js";
/** @import {Child} from "../dom.js" */
/** @import {Room} from "./room.js" */
import { _ } from "../language.js";
import { Lesson } from "../lesson/lesson.js";
import { heading, redraw } from "../screen.js";
import { settingsFold } from "../settings.js";
import { request } from "../transport.js";
import { scrollingFrame } from "./frame.js";
import { invitation } from "./invitation.js";
import { options } from "./options.js";
import { features, howToPlay } from "./rules.js";
import { addPlayers, hostTools, playerList, takeSeat } from "./seats.js";

/** The rules in words follow the options. @param {Room} room */
export async function refreshGuide(room) {
  const asked = ++room.ui.guidesRequested;
  const guide = await request(`/api/rooms/${room.code}/guide`).catch(() => room.guide);
  if (asked === room.ui.guidesRequested) room.guide = guide;
  redraw();
}

/** @type {(title: string, ...content: Child[]) => Child} */
export const panel = (title, ...content) =>
  h("section.panel.stack", { "data-region": true }, heading(title, "h2"), content);

/** An interruption, or a refusal. @param {Room} room */
export function problem({ interruption, notice }) {
  return (interruption || notice) && h("p.problem", null, interruption || notice);
}

/**
 * A name that was typed and never given a seat. One that is merely remembered counts only if nobody
 * else would play, as this screen may be meant for the table.
 * @param {Room} room
 */
function newcomer(room) {
  const field = room.element(".lobby .name-form input");
  if (!(field instanceof HTMLInputElement)) return "";
  const meant = field.value !== field.defaultValue || room.players.every((player) => player.bot);
  return meant ? field.value.trim() : "";
}

/** Deal, first seating any newcomer, or the host if nobody would play. @param {Room} room */
async function start(room) {
  const name = newcomer(room);
  const empty = room.players.every((player) => player.bot);
  if (name ? await room.sitAs(name) : !empty || (await room.sit(_("Player")))) {
    room.asHost({ type: "start" });
  }
}

/** @type {(room: Room, label: string) => Child} */
export const startButton = (room, label) =>
  button(label, () => start(room), { class: "primary start" });

/** @param {Room} room */
function startLabel(room) {
  const here = room.seats.length + (newcomer(room) ? 1 : 0);
  const others = room.players.filter(({ seat }) => !room.holds(seat));
  if (others.length === 0 && here < 2) return _("Start alone");
  const asTable = here === 0 && others.some((player) => !player.bot);
  return asTable ? _("Start, with this screen as the table") : _("Start");
}

/** @param {Room} room */
function players(room) {
  const name = room.hostName;
  const seatless = room.hosting && room.seats.length === 0 && !room.full;
  return panel(
    _("Players"),
    playerList(room),
    takeSeat(room),
    seatless &&
      h("small", null, _("Or take no seat, and this screen shows the table for everyone.")),
    addPlayers(room),
    problem(room),
    room.hosting
      ? startButton(room, startLabel(room))
      : h(
          "p.soft",
          null,
          name ? _("{name} will start the game.", { name }) : _("The host will start the game."),
        ),
    room.view.news && h("small.latest", null, room.view.news),
  );
}

/** @param {Room} room */
function rules(room) {
  const { lesson } = room.ui;
  /** @param {Lesson | null} next */
  const teach = (next) => {
    room.ui.lesson = next;
    redraw();
    room.focusOn(next ? ".lesson-steps [data-home]" : ".rules button");
  };
  const toggle = lesson
    ? button(_("Back to the rules"), () => teach(null))
    : button(_("Learn in a minute"), () => teach(new Lesson(room, redraw)));
  return h(
    "section.panel.stack.rules",
    null,
    h("div.row.apart", null, h("h2", null, _("How to play")), toggle),
    lesson ? lesson.draw(null) : howToPlay(room),
  );
}

/** @param {Room} room */
export function lobby(room) {
  const { guide, traits } = room;
  return scrollingFrame(
    room,
    "lobby",
    h("div.stack.tight", null, heading(guide.title), h("p.soft", null, guide.summary)),
    !traits.scored && panel(_("First, read the features together"), features(room)),
    h(
      "div.columns.level",
      null,
      players(room),
      panel(_("Invite"), invitation(room), hostTools(room)),
    ),
    h(
      "div.columns",
      null,
      h(
        "div.stack.loose",
        null,
        panel(room.hosting ? _("Agree before you start") : _("What is agreed"), options(room)),
        traits.scored && panel(_("The features"), features(room)),
        h("div.panel.slim", null, settingsFold()),
      ),
      rules(room),
    ),
    h("small", null, guide.credit),
  );
}
