// The panel of a circle: whose turn it is, their own checks, the group's answer and its one list.

/** @import {Command} from "../protocol.js" */
/** @import {Picking} from "./picking.js" */
/** @import {Room} from "./room.js" */
import { checkList, mark } from "../cards.js";
import { button, h, submitted } from "../dom.js";
import { preferences } from "../memory.js";
import { heading, redraw } from "../screen.js";
import { speak } from "../voice.js";
import { capital, dashed, listing, minutes, RESULTS } from "../words.js";
import { giveUpButton } from "./drawer.js";
import { newsLine, watching } from "./seats.js";
import { checksSaid } from "./telling.js";

/** @param {Room} room */
export function circleStatus({ view, now }) {
  const { circuits } = view.options;
  return [
    circuits ? `Circuit ${view.circuit} of ${circuits}` : `Circuit ${view.circuit}`,
    typeof view.ends === "number" && `${minutes(Math.ceil(view.ends - now))} left`,
  ];
}

/** @type {(room: Room, cards: string[]) => string} */
const numbers = ({ view }, cards) =>
  listing(cards.map((id) => view.table.indexOf(id) + 1).sort((a, b) => a - b));

/** On a phone, a message would push “Propose” out of the panel. @param {HTMLElement} message */
const revealForm = (message) => message.parentElement?.scrollIntoView({ block: "end" });

/** @param {Picking} picking */
function checksForm(picking) {
  const { room, checks } = picking;
  const { features } = room.guide;
  const seat = room.view.turn;
  const groups = features.map(({ name }, i) =>
    h(
      "div.check",
      { role: "radiogroup", "aria-label": capital(name) },
      h("b", { "aria-hidden": true }, capital(name)),
      Object.entries(RESULTS).map(([result, words]) =>
        h(
          "label",
          null,
          h("input", {
            type: "radio",
            name: `check-${i}`,
            checked: checks[name] === result,
            oninput: () => {
              checks[name] = result;
              speak(checksSaid({ [name]: result })[0]);
              redraw();
            },
          }),
          words,
        ),
      ),
    ),
  );
  const propose = () => {
    const missing = features.find(({ name }) => !checks[name]);
    if (missing) room.say(`Give your check for ${missing.name} too.`);
    else move(room, { type: "propose", cards: picking.picked, checks, seat });
  };
  return h(
    "form.checking",
    { onsubmit: submitted(propose) },
    groups,
    room.notice && h("p.news.problem", { key: room.notice, mounted: revealForm }, room.notice),
    h(
      "div.actions",
      null,
      h("button.primary", null, `Propose ${numbers(room, picking.picked)}`),
      passButton(picking),
    ),
  );
}

/** @type {number | null} The view in which a move was made that is still on its way. */
let movedIn = null;

/**
 * Send a move unless one is on its way, or an impatient second tap would play the next one too.
 * @type {(room: Room, command: Command) => Promise<void>}
 */
async function move(room, command) {
  const { seq } = room.view;
  if (movedIn === seq) return;
  movedIn = seq;
  await room.send(command);
  if (movedIn === seq) movedIn = null;
}

/** @param {Picking} picking */
function passButton({ room }) {
  // On a shared screen, the second half of a double click would be the next person's pass.
  const pass = (/** @type {MouseEvent} */ { detail }) =>
    detail < 2 && move(room, { type: "pass", seat: room.view.turn });
  return h("button", { type: "button", onclick: pass }, "Pass");
}

/** @param {Room} room */
function proposal(room) {
  const { view, seats } = room;
  if (!view.proposal) return null;
  const seat = seats.find((other) => other !== view.turn);
  /** @param {boolean} agreed */
  const judge = (agreed) => move(room, { type: "judge", agreed, seat });
  const said = checksSaid(view.proposal.checks).map((words) => h("li", null, words));
  return [
    heading(`${room.name(view.turn)} proposes ${numbers(room, view.proposal.cards)}`, "h2"),
    h("ul.bare.said", null, said),
    h("p.soft", null, seat === undefined ? "The group is deciding." : "Does the group agree?"),
    seat !== undefined &&
      h(
        "div.actions",
        null,
        button("Agreed", () => judge(true), { class: "primary" }),
        button("Not this time", () => judge(false)),
      ),
  ];
}

/** @param {Room} room */
function introduction(room) {
  const { intro } = room.view;
  if (!intro) return null;
  const done = intro.checks.length === room.guide.features.length;
  const next = () => move(room, { type: "next" });
  return [
    heading("One trio together", "h2"),
    intro.checks.length > 0 && checkList(intro.checks),
    h("p", null, intro.text),
    room.seats.length > 0 &&
      h("div.actions", null, button(done ? "Begin" : "Next", next, { class: "primary" })),
  ];
}

/** @param {Picking} picking */
function turn(picking) {
  const { room } = picking;
  const { turn: seat, players, paused } = room.view;
  if (typeof seat !== "number" || paused) return null;
  const ours = room.holds(seat);
  const title = ours && room.seats.length === 1 ? "Your turn" : `${room.name(seat)}’s turn`;
  const skip = () => room.asHost({ type: "skip" });
  const away = !players[seat].present;
  return [
    heading(title, "h2"),
    ours &&
      (checking(picking)
        ? checksForm(picking)
        : h(
            "div.row.apart",
            null,
            h("p", null, "Choose three cards, or pass."),
            passButton(picking),
          )),
    away && h("p", null, `${room.name(seat)} is away.`),
    away && room.hosting && h("div.actions", null, button("Pass their turn", skip)),
  ];
}

/** @param {Picking} picking */
const checking = ({ room, picked }) =>
  room.holds(room.view.turn) && !room.view.proposal && picked.length === room.guide.claim_size;

/** The recorder's list, with a tick for each trio. @param {number[][]} found */
export function groupList(found) {
  const ticks = found.length === 1 ? "1 tick" : `${found.length} ticks`;
  const items = found.map((trio) => h("li", null, mark(true, ""), dashed(trio)));
  return [
    h("div.row.apart", null, h("h2", null, "The group’s list"), h("span.soft", null, ticks)),
    found.length > 0
      ? h("ul.bare.ticks", { "aria-label": "The group’s list" }, items)
      : h("p.soft", null, "Accepted trios are listed here."),
  ];
}

/** @param {Picking} picking */
export function circlePanel(picking) {
  const { room } = picking;
  const { view } = room;
  const { verdict } = view;
  const order = room.players.map(({ seat, name, present }) =>
    h(
      "li",
      { key: seat, "aria-current": seat === view.turn || null },
      h("bdi", null, name),
      !present && h("small", null, "away"),
    ),
  );
  const finishing = room.seats.length > 0 && room.players.some((player) => player.giving_up);
  const quiet = view.proposal || view.intro || checking(picking);
  return [
    h("div.turn", null, [introduction(room) ?? proposal(room) ?? turn(picking)]),
    (room.trouble || (!checking(picking) && (room.notice || !quiet))) && newsLine(room),
    verdict &&
      !quiet &&
      h(
        "details",
        { key: verdict.cards.join(), open: !verdict.holds },
        h("summary", null, verdict.summary),
        checkList(verdict.checks),
      ),
    h("div.list.stack.tight", null, groupList(view.found ?? [])),
    order.length > 1 && h("ol.bare.order", { "aria-label": "Order of turns" }, order),
    (finishing || preferences.speak) &&
      h(
        "div.actions",
        null,
        preferences.speak && button("Read the cards aloud", () => speak(picking.describeCards())),
        finishing && giveUpButton(picking),
      ),
    room.seats.length === 0 && watching(room),
  ];
}
