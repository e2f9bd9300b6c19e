// The panel of a circle: whose turn it is, their own checks, the group's answer and its one list.

import { checkList, mark, reasons } from "../cards.js";
import { button, h, submitted } from "../dom.js";
/** @import {Command} from "../protocol.js" */
/** @import {Room} from "./room.js" */
import { _, ngettext } from "../language.js";
import { preferences } from "../memory.js";
import { heading, redraw } from "../screen.js";
import { speak } from "../voice.js";
import { capital, dashed, listing, minutes, RESULTS } from "../words.js";
import { giveUpButton } from "./drawer.js";
import { checksSaid } from "./phrases.js";
import { newsLine, watching } from "./seats.js";

/** @param {Room} room */
export function circleStatus({ view, now }) {
  const { circuits } = view.options;
  const { circuit = 1 } = view;
  return [
    circuits
      ? _("Circuit {circuit} of {circuits}", { circuit, circuits: Number(circuits) })
      : _("Circuit {circuit}", { circuit }),
    typeof view.ends === "number" &&
      _("{time} left", { time: minutes(Math.ceil(view.ends - now)) }),
  ];
}

/** @type {(room: Room, cards: string[]) => string} */
const numbers = ({ view }, cards) =>
  listing(cards.map((id) => view.table.indexOf(id) + 1).sort((a, b) => a - b));

/** On a phone, a message would push “Propose” out of the panel. @param {HTMLElement} message */
const revealForm = (message) => message.parentElement?.scrollIntoView({ block: "end" });

/** @param {Room} room */
function checksForm(room) {
  const { checks, picked } = room.picking;
  const { features } = room.guide;
  const seat = room.view.turn;
  const groups = features.map(({ name, label }, i) =>
    h(
      "div.check",
      { role: "radiogroup", "aria-label": capital(label) },
      h("b", { "aria-hidden": true }, capital(label)),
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
              speak(checksSaid(room.guide, { [name]: result })[0]);
              redraw();
            },
          }),
          _(words),
        ),
      ),
    ),
  );
  const propose = () => {
    const missing = features.find(({ name }) => !checks[name]);
    if (missing) room.say(_("Give your check for {feature} too.", { feature: missing.label }));
    else move(room, { type: "propose", cards: picked, checks, seat });
  };
  return h(
    "form.checking",
    { onsubmit: submitted(propose) },
    groups,
    room.notice && h("p.news.problem", { key: room.notice, mounted: revealForm }, room.notice),
    h(
      "div.actions",
      null,
      h("button.primary", null, _("Propose {numbers}", { numbers: numbers(room, picked) })),
      passButton(room),
    ),
  );
}

/**
 * Send a move unless one is on its way, or an impatient second tap would play the next one too.
 * @type {(room: Room, command: Command) => Promise<void>}
 */
async function move(room, command) {
  const { seq } = room.view;
  if (room.ui.movedIn === seq) return;
  room.ui.movedIn = seq;
  await room.send(command);
  if (room.ui.movedIn === seq) room.ui.movedIn = null;
}

/** @param {Room} room */
function passButton(room) {
  // On a shared screen, the second half of a double click would be the next person's pass.
  const pass = (/** @type {MouseEvent} */ { detail }) =>
    detail < 2 && move(room, { type: "pass", seat: room.view.turn });
  return h("button", { type: "button", onclick: pass }, _("Pass"));
}

/** @param {Room} room */
function proposal(room) {
  const { view, seats } = room;
  if (!view.proposal) return null;
  const seat = seats.find((other) => other !== view.turn);
  /** @param {boolean} agreed */
  const judge = (agreed) => move(room, { type: "judge", agreed, seat });
  const places = { name: room.name(view.turn), numbers: numbers(room, view.proposal.cards) };
  const said = checksSaid(room.guide, view.proposal.checks).map((words) => h("li", null, words));
  return [
    heading(_("{name} proposes {numbers}", places), "h2"),
    h("ul.bare.said", null, said),
    h(
      "p.soft",
      null,
      seat === undefined ? _("The group is deciding.") : _("Does the group agree?"),
    ),
    seat !== undefined &&
      h(
        "div.actions",
        null,
        button(_("Agreed"), () => judge(true), { class: "primary" }),
        button(_("Not this time"), () => judge(false)),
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
    heading(_("One trio together"), "h2"),
    intro.checks.length > 0 && checkList(intro.checks),
    h("p", null, intro.text),
    room.seats.length > 0 &&
      h("div.actions", null, button(done ? _("Begin") : _("Next"), next, { class: "primary" })),
  ];
}

/** @param {Room} room */
function turn(room) {
  const { turn: seat, players, paused } = room.view;
  if (typeof seat !== "number" || paused) return null;
  const ours = room.holds(seat);
  const name = room.name(seat);
  const title = ours && room.seats.length === 1 ? _("Your turn") : _("{name}’s turn", { name });
  const skip = () => room.asHost({ type: "skip" });
  const away = !players[seat].present;
  return [
    heading(title, "h2"),
    ours &&
      (checking(room)
        ? checksForm(room)
        : h(
            "div.row.apart",
            null,
            h(
              "p",
              null,
              _("Choose {count} cards, or pass.", { count: room.guide.claim_size_words }),
            ),
            passButton(room),
          )),
    away && h("p", null, _("{name} is away.", { name })),
    away && room.hosting && h("div.actions", null, button(_("Pass their turn"), skip)),
  ];
}

/** @param {Room} room */
const checking = (room) =>
  room.holds(room.view.turn) &&
  !room.view.proposal &&
  room.picking.picked.length === room.guide.claim_size;

/** The recorder's list, with a tick for each trio. @param {number[][]} found */
export function groupList(found) {
  const ticks = ngettext("{n} tick", "{n} ticks", found.length);
  const items = found.map((trio) => h("li", null, mark(true, ""), dashed(trio)));
  return [
    h("div.row.apart", null, h("h2", null, _("The group’s list")), h("span.soft", null, ticks)),
    found.length > 0
      ? h("ul.bare.ticks", { "aria-label": _("The group’s list") }, items)
      : h("p.soft", null, _("Accepted trios are listed here.")),
  ];
}

/** @param {Room} room */
export function circlePanel(room) {
  const { view } = room;
  const { verdict } = view;
  const order = room.players.map(({ seat, name, present }) =>
    h(
      "li",
      { key: seat, "aria-current": seat === view.turn || null },
      h("bdi", null, name),
      !present && h("small", null, _("away")),
    ),
  );
  const finishing = room.seats.length > 0 && room.players.some((player) => player.giving_up);
  const quiet = view.proposal || view.intro || checking(room);
  return [
    h("div.turn", null, [introduction(room) ?? proposal(room) ?? turn(room)]),
    (room.interruption || (!checking(room) && (room.notice || !quiet))) && newsLine(room),
    verdict &&
      !quiet &&
      h(
        "details",
        { key: verdict.cards.join(), open: !verdict.holds },
        h("summary", null, verdict.summary),
        reasons(verdict),
      ),
    h("div.list.stack.tight", null, groupList(view.found ?? [])),
    order.length > 1 && h("ol.bare.order", { "aria-label": _("Order of turns") }, order),
    (finishing || preferences.speak) &&
      h(
        "div.actions",
        null,
        preferences.speak &&
          button(_("Read the cards aloud"), () => speak(room.picking.describeCards())),
        finishing && giveUpButton(room),
      ),
    room.seats.length === 0 && watching(room),
  ];
}
