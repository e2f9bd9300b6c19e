// Before a game, on one screen: who is playing, how others join, what is agreed, and Start.

import { dated } from "../../language/formats.js";
import { _, languageCode } from "../../language/language.js";
import { loadLate } from "../../lazy.js";
import { dateFor } from "../../new-room.js";
import { request } from "../../transport.js";
import { button, h, handler } from "../../ui/dom.js";
import { fan } from "../../ui/games.js";
import { fold, gameMenu } from "../../ui/parts.js";
import { heading } from "../../ui/screen.js";
import { settingsFold } from "../../ui/settings.js";
import { awaiting, scrollingFrame, trouble } from "../frame.js";
import { aidsByPlayer } from "./aids.js";
import { invitation, listAsOpen } from "./invitation.js";
import { features, howToPlay } from "./rules.js";
import { addPlayers, hostTools, playerList, sitNamed, takeSeat } from "./seats.js";

/** What the lobby has open. */
export class Lobby {
  /** @type {import("../../lesson/lesson.js").Lesson | null} In place of the rules. */
  lesson = null;
  /** @type {"person" | "computer" | null} The kind of player being added. */
  adding = null;
  /** @type {Listed[]} Those that the host can change to. */
  games = [];
  /** Why the name in the box got no seat. */
  refusal = "";
  /** Whether everyone is round this screen, so that it asks who they are and invites nobody. */
  oneScreen = false;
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
  return room.start(newcomer ? () => sitNamed(room, newcomer) : seat, wishes);
}

/** The main button never leaves out whoever presses it, nor a name that they typed. @param {Room} room */
function startButtons(room) {
  const { hostName: name } = room;
  if (!room.hosting) {
    if (!room.may.start) return awaiting(_("Wait for your teacher."));
    return awaiting(
      name ? _("{name} will start the game.", { name }) : _("The host will start the game."),
    );
  }
  const seatless = room.seats.length === 0 && !room.full;
  const others = room.players.filter(({ seat }) => !room.holds(seat));
  const here = room.seats.length + (seatless || typedName(room) ? 1 : 0);
  const label =
    others.length > 0 || here > 1 || room.lobby.oneScreen ? _("Start") : _("Start alone");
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
function changeGame(room) {
  const { games } = room.lobby;
  const load = handler(() =>
    room.attempt(async () => (room.lobby.games = await request("/api/games"))),
  );
  /** The game that is on keeps what was agreed for it. @param {string} game */
  function choose(game) {
    const [date] = games.filter(({ id }) => id === game).map(dateFor);
    return game === room.view.game || room.asHost({ type: "game", game, options: { date } });
  }
  return gameMenu(games, "", choose, {
    prompt: _("Change the game"),
    class: "quiet change-game",
    key: languageCode(),
    mounted: () => queueMicrotask(load),
  });
}

/** The cloth, with the players round its cards. @param {Room} room */
function seating(room) {
  const { featuresFirst } = room.way;
  const places = room.may.changeSeats ? room.guide.seats : 0;
  const title = room.label || (room.lobby.oneScreen && _("Who is playing?"));
  return h(
    "section.cloth.upright.seating",
    { "data-region": true },
    featuresFirst &&
      h("div.reading", h("h2", _("First, read the features together")), features(room)),
    h(
      "h2",
      { class: title ? "own-group" : "unseen", tabindex: -1, "data-home": true },
      title || _("Players"),
    ),
    h("div.round.filling", !featuresFirst && fan(room), playerList(room, places)),
    takeSeat(room),
    addPlayers(room),
  );
}

/** @param {Room} room */
const inviting = (room) => room.may.invite && !room.lobby.oneScreen;

/** @param {Room} room */
function settingOut(room) {
  const help = _("Short rests and head starts keep everyone in the race.");
  const clueless = room.players.some(({ shared }) => shared);
  const choices = room.guide.choices.map((c) =>
    clueless && c.name === "even" ? { ...c, help } : c,
  );
  return h(
    "section.upright.setting-out",
    h(
      "div.panel.upright.ruled.filling",
      inviting(room) && h("div.stack.filling", h("h2.unseen", _("Invite")), invitation(room)),
      room.options.agreement(choices, room.view.options, room.hosting, {
        aids: aidsByPlayer(room),
        besides: hostTools(room),
      }),
      inviting(room) ? listAsOpen(room) : room.may.invite && fold(_("Invite"), invitation(room)),
    ),
    h("div.stack.tight.setting-off", trouble(room), startButtons(room)),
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
  const label = lesson ? _("Back to the rules") : _("Learn in a minute");
  const turn = button(label, () => room.attempt(toggle));
  return h(
    "details.rules",
    h("summary", _("How to play")),
    h(
      "div.panel.stack",
      h("div.row.apart", h("p", room.guide.summary), turn),
      lesson ? lesson.draw(onward) : [!room.way.featuresFirst && features(room), howToPlay(room)],
      h("small", room.guide.credit),
    ),
  );
}

/** @param {Room} room */
export function lobby(room) {
  const title = heading(dated(room.guide.title, room.view.options.date));
  return scrollingFrame(
    room,
    "lobby",
    h("div.row.apart", title, room.hosting && changeGame(room)),
    h(
      "div.stack.gathering",
      { class: inviting(room) && "inviting" },
      seating(room),
      settingOut(room),
    ),
    h("div.row.lesser", rules(room), settingsFold(), h("small.latest", room.view.news)),
  );
}
