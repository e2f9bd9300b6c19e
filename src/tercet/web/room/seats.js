// Who is in the room: the list of players, taking a seat, and the host's say over both.

/** @import {Child} from "../dom.js" */
/** @import {Room} from "./room.js" */
import { button, h, submitted, tickBox, wording } from "../dom.js";
import { recall } from "../memory.js";
import { focusOn, redraw } from "../screen.js";
import { delay, delaysMatter } from "./delays.js";
import { invitation } from "./invitation.js";

const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** The newest words for this screen: trouble, then a refusal, then the room's news. */
export const newsLine = (/** @type {Room} */ { trouble, notice, view }) =>
  h(
    "p.news",
    { class: [trouble && "problem", notice && "notice"] },
    trouble || notice || view.news,
  );

/** @param {Room} room */
export function playerList(room) {
  const showDelays = room.view.phase === "playing" || delaysMatter(room);
  const items = room.players.map(({ seat, name, present }) => {
    const mine = room.holds(seat);
    const tags = [
      mine && (room.seats.length > 1 ? "This screen" : "You"),
      seat === room.view.host && "Host",
      !present && "Away",
    ];
    const [verb, act] = mine
      ? ["Leave", () => room.send({ type: "leave", seat })]
      : ["Remove", () => room.asHost({ type: "remove", player: seat })];
    return h(
      "li",
      { key: seat },
      h("bdi.name", null, name),
      tags.map((tag) => tag && h("span.tag", null, tag)),
      h("small", { title: "Delay on the connection" }, showDelays && delay(room, seat)),
      (mine || room.hosting) &&
        button(verb, act, { class: "quiet", "aria-label": `${verb}: ${name}` }),
    );
  });
  const { watchers } = room;
  return [
    items.length > 0 && h("ul.bare.players", { "aria-label": "Seated" }, items),
    watchers > 0 &&
      room.view.phase === "playing" &&
      h("small", null, `Screens watching: ${watchers}`),
  ];
}

/**
 * @param {Room} room
 * @param {string} label
 * @param {string} verb
 */
function nameForm(room, label, verb) {
  const first = room.seats.length === 0;
  const sit = submitted(async ({ name }, form) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    if (await room.sitAs(name)) form.reset();
    form.ariaBusy = null;
    redraw();
  });
  return h(
    "form.name-form",
    { key: label, onsubmit: sit, oninput: redraw },
    h(
      "label",
      null,
      h("b", null, label),
      h("input", {
        name: "name",
        dir: "auto",
        placeholder: room.view.phase === "playing" && label,
        autocomplete: first ? "nickname" : "off",
        enterkeyhint: "go",
        defaultValue: first ? recall("name") : "",
        "data-home": true,
      }),
    ),
    h("button", { class: first && !room.hosting && "primary" }, verb),
  );
}

/** @param {Room} room */
export function takeSeat(room) {
  if (room.seats.length > 0) return null;
  if (room.full) return h("p", null, "Every seat is taken. You can watch.");
  if (room.view.locked && !room.hosting) return h("p", null, "The room is locked. You can watch.");
  return nameForm(room, "Your name", "Take a seat");
}

/** @type {"person" | "computer" | null} */
let adding = null;

/** More players from this screen: people who share it, or computers. @param {Room} room */
export function addPlayers(room) {
  if (room.full) return null;
  /** @type {(kind: typeof adding, label: string) => Child} */
  const offer = (kind, label) => {
    const toggle = () => {
      adding = adding === kind ? null : kind;
      redraw();
      if (adding === "person") focusOn(".name-form input");
    };
    return button(label, toggle, { class: "quiet", "aria-expanded": adding === kind });
  };
  const sharing = room.seats.length > 0;
  const computers = room.hosting && room.view.play === "race";
  const levels = Object.entries(LEVELS).map(([level, words]) =>
    button(words, () => room.asHost({ type: "add_bot", level })),
  );
  return [
    (sharing || computers) &&
      h(
        "div.row.offers",
        null,
        sharing && offer("person", "Share this screen"),
        computers && offer("computer", "Add a computer"),
      ),
    sharing && adding === "person" && nameForm(room, "Another player on this screen", "Add"),
    computers &&
      adding === "computer" &&
      h("div.answers", { role: "group", "aria-label": "Add a computer player" }, levels),
  ];
}

/** @param {Room} room */
export function hostTools(room) {
  if (!room.hosting) return null;
  const words = wording("Lock the room", "Nobody else can take a seat.");
  return tickBox(words, room.view.locked, (on) => room.asHost({ type: "lock", on }));
}

/** What a screen without a seat is offered during play. @param {Room} room */
export function watching(room) {
  const open = room.view.options.late_join && !room.view.locked;
  if (room.hosting) return open && h("div.big-screen", null, invitation(room));
  return open && !room.full
    ? takeSeat(room)
    : h("p.soft.watching", null, "You are watching this game.");
}
