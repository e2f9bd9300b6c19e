// Who is in the room: the list of players, taking a seat, and the host's say over both.

import { _, N_ } from "../../language/language.js";
import { noteStay, recall } from "../../storage/memory.js";
import { goTo, hasServer } from "../../transport.js";
import { askFirst } from "../../ui/dialog.js";
import { button, h, submitted, tickBox, wording } from "../../ui/dom.js";
import { problem, textBox } from "../../ui/parts.js";
import { playerTag } from "../../ui/players.js";
import { delay, delayMatters } from "../table/delays.js";
import { invitation } from "./invitation.js";

const LEVELS = { easy: N_("Easy"), medium: N_("Medium"), hard: N_("Hard") };

/** The newest words for this screen: an interruption, then a refusal, then any clue and the news. */
export const newsLine = (/** @type {Room} */ { interruption, notice, view, clue }) =>
  h(
    "p.news",
    { class: [interruption && "problem", notice && "notice"] },
    interruption || notice || [clue && h("b", clue.words, " "), view.news],
  );

/**
 * A host who leaves other people behind leaves the room to them.
 * @type {(room: Room, seat: number) => Promise<boolean>}
 */
function leave(room, seat) {
  const others = room.players.some((player) => !player.bot && !room.holds(player.seat));
  if (others && room.seats.length === 1) {
    room.hostToken = undefined;
    noteStay(room.code, { host: undefined });
  }
  return room.send({ type: "leave", seat });
}

/** Give up every seat of this screen, and go to the home page. @param {Room} room */
export function leaveButton(room) {
  async function go() {
    for (const seat of room.seats) if (!(await leave(room, seat))) return;
    goTo("/");
  }
  const company = room.players.filter((player) => !player.bot).length > 1;
  const ask = () => askFirst(_("Leave this room?"), _("Leave"), go);
  const press = company && room.seats.length > 0 ? ask : () => goTo("/");
  return room.may.changeSeats && button(_("Leave"), press, { class: "quiet" });
}

/** A host who stands in for the founder cannot remove her. @type {(room: Room, seat: number) => boolean} */
const removes = (room, seat) =>
  room.hosting && (seat !== room.view.founder || Boolean(room.hostToken));

/** Give up a seat of this screen, or as the host take away another's. @type {(room: Room, seat: number) => Child} */
function unseat(room, seat) {
  const { name, bot } = room.view.players[seat];
  const remove = () => room.asHost({ type: "remove", player: seat });
  const [verb, label, act] = room.holds(seat)
    ? [_("Leave"), _("Leave: {name}", { name }), () => leave(room, seat)]
    : [_("Remove"), _("Remove: {name}", { name }), remove];
  const own = room.holds(seat) && room.seats.length === 1;
  const question = own ? _("Give up your seat?") : _("Remove {name}?", { name: room.name(seat) });
  // A computer that has not begun to play is put back in a tap.
  const press = bot && room.view.phase === "lobby" ? act : () => askFirst(question, verb, act);
  return button(verb, press, {
    class: "quiet unseat",
    "aria-label": label,
    title: verb,
  });
}

/**
 * @param {Room} room
 * @param {number} [places] Filled out with empty ones, so that an arrival moves nothing.
 */
export function playerList(room, places = 0) {
  const playing = room.view.phase === "playing";
  const showDelays = playing || room.players.some(({ seat }) => delayMatters(room, seat));
  const items = room.players.map(({ seat, present }) => {
    const mine = room.holds(seat);
    const notes = [
      mine && room.seats.length === 1 && _("You"),
      seat === room.view.host && _("Host"),
      room.way.about(seat),
      !present && _("Away"),
      showDelays && delay(room, seat),
    ];
    return h(
      "li",
      { key: seat },
      playerTag(room.view.players, seat),
      h("small", notes.filter(Boolean).join(" · ")),
      (mine || removes(room, seat)) && room.may.changeSeats && unseat(room, seat),
    );
  });
  const empty = Array.from({ length: places - items.length }, () =>
    h("li.empty", { "aria-hidden": true }),
  );
  const { watchers } = room;
  return [
    h("ul.bare.players.items", { "aria-label": _("Seated") }, items, empty),
    watchers > 0 && playing && h("small", _("Screens watching: {count}", { count: watchers })),
  ];
}

/** Any refusal goes beside the box, and not with the room's other words. @type {(room: Room, name: string) => Promise<boolean>} */
export async function sitNamed(room, name) {
  room.lobby.refusal = "";
  const seated = await room.sitAs(name);
  if (!seated) [room.lobby.refusal, room.notice] = [room.notice, ""];
  if (!seated || room.seats.length > 1 || room.lobby.oneScreen) room.focusOn(".name-form input");
  return seated;
}

/** @type {(room: Room, label: string, verb: string) => Child} */
function nameForm(room, label, verb) {
  const { lobby } = room;
  const first = room.seats.length === 0;
  const onsubmit = submitted(async ({ name }, form) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    if (await sitNamed(room, name)) form.reset();
    form.ariaBusy = null;
  });
  const box = textBox(label, {
    name: "name",
    autocomplete: first ? "nickname" : "off",
    enterkeyhint: "go",
    defaultValue: first ? recall("name") : "",
    "data-home": true,
    "aria-invalid": Boolean(lobby.refusal),
  });
  const go = h("button", { class: first && !room.hosting && "primary" }, verb);
  const props = { key: label, onsubmit, oninput: () => (lobby.refusal = "") };
  return h("form.name-form.row", props, box, go, problem(lobby.refusal));
}

/** @param {Room} room */
const whyUnseated = ({ unseatedBecause }) => unseatedBecause && h("p", unseatedBecause);

/** @param {Room} room */
export function takeSeat(room) {
  if (room.seats.length > 0 || !room.may.changeSeats) return null;
  const closed =
    (room.full && _("Every seat is taken. You can watch.")) ||
    (room.view.locked && !room.hosting && _("The room is locked. You can watch."));
  return [
    whyUnseated(room),
    closed ? h("p", closed) : nameForm(room, _("Your name"), _("Take a seat")),
  ];
}

/** More players from this screen: people who share it, or computers. @param {Room} room */
export function addPlayers(room) {
  if (room.full || !room.may.changeSeats) return null;
  const { lobby } = room;
  /** @type {(kind: typeof lobby.adding, label: string) => Child} */
  const offer = (kind, label) => {
    const toggle = () => {
      lobby.adding = lobby.adding === kind ? null : kind;
      if (lobby.adding === "person") room.focusOn(".name-form input");
    };
    return button(label, toggle, { class: "quiet", "aria-expanded": lobby.adding === kind });
  };
  const seated = room.seats.length > 0;
  const computers = room.hosting && room.way.computers;
  const levels = Object.entries(LEVELS).map(([level, words]) =>
    button(_(words), () => room.asHost({ type: "add_bot", level })),
  );
  const offers = [
    seated && !lobby.oneScreen && offer("person", _("Share this screen")),
    computers && offer("computer", _("Add a computer")),
  ];
  return [
    offers.some(Boolean) && h("div.answers.offers", offers),
    computers &&
      lobby.adding === "computer" &&
      h("div.answers", { role: "group", "aria-label": _("Add a computer player") }, levels),
    seated &&
      (lobby.adding === "person" || lobby.oneScreen) &&
      nameForm(room, _("Another player on this screen"), _("Add")),
  ];
}

/** @param {Room} room */
export function hostTools(room) {
  if (!room.hosting) return null;
  const words = wording(_("Lock the room"), _("Nobody else can take a seat."));
  return tickBox(words, room.view.locked, (on) => room.asHost({ type: "lock", on }));
}

/** What a screen without a seat is offered during play. @param {Room} room */
export function watching(room) {
  const open = hasServer && room.view.options.late_join && !room.view.locked;
  if (room.hosting) return [whyUnseated(room), open && h("div.big-screen", invitation(room))];
  return open && !room.full
    ? takeSeat(room)
    : whyUnseated(room) || h("p.soft.watching", _("You are watching this game."));
}
