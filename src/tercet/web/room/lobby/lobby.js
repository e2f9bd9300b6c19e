// Before a game, on one screen: who is playing, how others join, what is agreed, and Start.

import { dated } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { loadLate } from "../../lazy.js";
import { button, h } from "../../ui/dom.js";
import { heading } from "../../ui/screen.js";
import { settingsFold } from "../../ui/settings.js";
import { problem, scrollingFrame } from "../frame.js";
import { changeGame, gameChoices } from "../result/next-game.js";
import { aidsByPlayer } from "./aids.js";
import { invitation, listAsOpen } from "./invitation.js";
import { features, howToPlay } from "./rules.js";
import { addPlayers, hostTools, playerList, takeSeat } from "./seats.js";

/** What the lobby has open. */
export class Lobby {
  /** @type {import("../../lesson/lesson.js").Lesson | null} In place of the rules. */
  lesson = null;
  /** @type {"person" | "computer" | null} The kind of player being added. */
  adding = null;
  /** Whether it is passed over, on the way to a game alone. */
  skipped = false;
}

/** The name in the box, which nobody has sat down under yet. @param {Room} room */
function typedName(room) {
  const field = room.element(".lobby .name-form input");
  return field instanceof HTMLInputElement ? field.value.trim() : "";
}

/**
 * Deal, first seating whoever asks for it.
 * @param {Room} room
 * @param {string} newcomer A name that has been typed, and has no seat yet.
 * @param {Parameters<Room["start"]>[1]} [wishes]
 */
export function sitAndStart(room, newcomer, wishes) {
  const seat = () => room.seats.length > 0 || room.full || room.sit(_("Player"));
  return room.start(newcomer ? () => room.sitAs(newcomer) : seat, wishes);
}

/** The main button never leaves out whoever presses it, nor a name that they typed. @param {Room} room */
function startButtons(room) {
  const seatless = room.seats.length === 0 && !room.full;
  const others = room.players.filter(({ seat }) => !room.holds(seat));
  const here = room.seats.length + (seatless || typedName(room) ? 1 : 0);
  const label = others.length === 0 && here < 2 ? _("Start alone") : _("Start");
  const { newCards } = room.way.labels();
  const asTable = () => room.asHost({ type: "start" });
  return [
    button(label, () => sitAndStart(room, typedName(room)), { class: "primary roomy start" }),
    newCards && button(newCards, () => sitAndStart(room, typedName(room), { new_cards: true })),
    seatless &&
      others.some((player) => !player.bot) &&
      button(_("Start, with this screen as the table"), asTable, { class: "quiet" }),
  ];
}

/** @param {Room} room */
function waitingForHost({ hostName: name, may }) {
  if (!may.start) return h("p.awaiting.centred.roomy", _("Wait for your teacher."));
  const words = name
    ? _("{name} will start the game.", { name })
    : _("The host will start the game.");
  return h("p.awaiting.centred.roomy", words);
}

/** @param {Room} room */
function players(room) {
  return h(
    "section.stack.seating",
    { "data-region": true },
    h("h2.unseen", { tabindex: -1, "data-home": true }, _("Players")),
    h("div.cloth", playerList(room, room.guide.seats)),
    takeSeat(room),
    addPlayers(room),
  );
}

/** @param {Room} room */
function rules(room) {
  const { lesson } = room.lobby;
  async function toggle() {
    const load = () => loadLate(() => import("../../lesson/lesson.js"), "./lesson/lesson.css");
    room.lobby.lesson = lesson ? null : new (await load()).Lesson(room);
    room.notice = "";
    room.focusOn(lesson ? ".rules button" : ".lesson-steps [data-home]");
  }
  function toPlay() {
    room.lobby.lesson = null;
    room.element("details.rules")?.removeAttribute("open");
    room.focusOn(room.element(".start") ? ".start" : "h1");
  }
  const onward = h("p", button(_("Ready to play"), toPlay, { class: "primary" }));
  return h(
    "details.rules",
    h("summary", _("How to play")),
    h(
      "div.panel.stack",
      h("p", room.guide.summary),
      h(
        "p",
        button(lesson ? _("Back to the rules") : _("Learn in a minute"), () =>
          room.attempt(toggle),
        ),
      ),
      lesson ? lesson.draw(onward) : [!room.way.featuresFirst && features(room), howToPlay(room)],
      h("small", room.guide.credit),
    ),
  );
}

/** @param {Room} room */
export function lobby(room) {
  const inviting = room.may.invite;
  return scrollingFrame(
    room,
    "lobby",
    h("div.row.apart", heading(dated(room.guide.title, room.view.options.date)), changeGame(room)),
    gameChoices(room),
    room.way.featuresFirst &&
      h("section.reading", h("h2", _("First, read the features together")), features(room)),
    players(room),
    h(
      "section.stack.setting-out",
      inviting && h("h2.unseen", _("Invite")),
      inviting && h("div.panel", invitation(room)),
      room.label && h("h2.own-group", room.label),
      room.options.agreement(room.guide.choices, room.view.options, room.hosting, {
        aids: aidsByPlayer(room),
        besides: hostTools(room),
      }),
      room.hosting ? startButtons(room) : waitingForHost(room),
      problem(room),
      listAsOpen(room),
    ),
    h("div.lesser", rules(room), settingsFold()),
    room.view.news && h("small.latest", room.view.news),
  );
}
