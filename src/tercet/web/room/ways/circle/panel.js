// The panel of a circle: whose turn it is, their own checks, the group's answer and its one list.

import { reasons } from "../../../cards/cards.js";
import {
  checkList,
  featureOf,
  mark,
  resultPicture,
  shownBy,
  valuePictures,
} from "../../../cards/checks.js";
import { icon } from "../../../cards/icons.js";
import { capital, dashed, listing, minutes, RESULTS } from "../../../language/formats.js";
/** @import {CircleRoom as Room} from "../circle.js" */
import { _, N_, ngettext } from "../../../language/language.js";
import { preferences } from "../../../storage/memory.js";
import { button, h, submitted } from "../../../ui/dom.js";
import { reveal } from "../../../ui/parts.js";
import { colourOf, emblem, playerTag } from "../../../ui/players.js";
import { heading } from "../../../ui/screen.js";
import { speak } from "../../../ui/voice.js";
import { newsLine, watching } from "../../lobby/seats.js";

/** @type {Record<string, string>} */
const CHECKS = {
  same: N_("{feature}: all the same."),
  different: N_("{feature}: all different."),
  mixed: N_("{feature}: two and one."),
};

/**
 * A proposer's checks, a sentence each.
 * @type {(guide: Guide, checks: Record<string, string>) => string[]}
 */
export const checksSaid = (guide, checks) =>
  Object.entries(checks).map(([id, result]) =>
    _(CHECKS[result], { feature: capital(featureOf(guide, id).label) }),
  );

/** The circuit, and any time that is left. @type {(view: CircleView, now: number) => (string | false)[]} */
export const howFar = ({ circuit, ends, options: { circuits } }, now) => [
  circuits
    ? _("Circuit {circuit} of {circuits}", { circuit, circuits: Number(circuits) })
    : _("Circuit {circuit}", { circuit }),
  typeof ends === "number" && _("{time} left", { time: minutes(Math.ceil(ends - now)) }),
];

/** @type {(room: Room, cards: string[]) => string} */
const numbers = (room, cards) =>
  listing(inOrder(room, cards).map((id) => room.view.table.indexOf(id) + 1));

/** @type {(room: Room, cards: string[]) => string[]} */
const inOrder = ({ view }, cards) =>
  [...cards].sort((a, b) => view.table.indexOf(a) - view.table.indexOf(b));

/** A heading under the emblem of whoever's turn it is. @type {(room: Room, words: string) => Child} */
const turnHeading = ({ view }, words) =>
  heading(
    [typeof view.turn === "number" && emblem(view.players, view.turn), h("span", words)],
    "h2.beside",
  );

/** One feature's values on the chosen cards, and the three answers. @type {(room: Room, feature: Feature) => Child} */
function check(room, { name, label }) {
  const { guide, way, picking } = room;
  const answers = Object.entries(RESULTS).map(([result, words]) => {
    const checked = way.checks[name] === result;
    function oninput() {
      way.checks[name] = result;
      // A correction may name other features too, so it stays until the next proposal.
      if (room.notice === reminder(label)) room.notice = "";
      speak(checksSaid(guide, { [name]: result })[0]);
    }
    const input = h("input", { type: "radio", name: `check-${name}`, checked, oninput });
    return h(
      "label.centred",
      { class: checked && "given" },
      input,
      resultPicture(guide, result),
      _(words),
    );
  });
  const values = valuePictures(guide, shownBy(guide, name, inOrder(room, picking.picked)));
  const compared = h("div.compared", { "aria-hidden": true }, h("b", capital(label)), values);
  const props = { role: "radiogroup", "aria-label": capital(label) };
  return h(
    "div.check",
    { class: room.notice === reminder(label) && "fails", ...props },
    compared,
    answers,
  );
}

/** @param {string} feature */
const reminder = (feature) => _("Give your check for {feature}.", { feature });

/** @param {Room} room */
function checksForm(room) {
  const { guide, view, way, picking } = room;
  const propose = () => {
    const missing = guide.features.find(({ name }) => !way.checks[name]);
    const { picked: cards } = picking;
    if (!missing) return room.send({ type: "propose", cards, checks: way.checks, seat: view.turn });
    room.say(reminder(missing.label));
    room.focusOn(".check.fails input");
  };
  const label = _("Propose {numbers}", { numbers: numbers(room, picking.picked) });
  return h(
    "form.checking.stack",
    { onsubmit: submitted(propose) },
    guide.features.map((feature) => check(room, feature)),
    h("div.actions", h("button.primary", label), passButton(room)),
  );
}

/** @param {Room} room */
function passButton(room) {
  const { turn: seat, circuit } = room.view;
  return button([_("Pass"), icon("onward")], () => room.send({ type: "pass", seat, circuit }));
}

/** @param {Room} room */
function proposal(room) {
  const { view, seats, guide } = room;
  if (!view.proposal) return null;
  const seat = seats.find((other) => other !== view.turn);
  /** @param {boolean} agreed */
  const judge = (agreed) => room.send({ type: "judge", agreed, seat });
  const places = { name: room.name(view.turn), numbers: numbers(room, view.proposal.cards) };
  const cards = inOrder(room, view.proposal.cards);
  const said = Object.entries(view.proposal.checks).map(([feature, result]) =>
    h(
      "li",
      valuePictures(guide, shownBy(guide, feature, cards)),
      h("span.filling", checksSaid(guide, { [feature]: result })),
      resultPicture(guide, result),
    ),
  );
  return [
    turnHeading(room, _("{name} proposes {numbers}", places)),
    h("ul.bare.said.items.stack.tight", said),
    h("p.soft", seat === undefined ? _("The group is deciding.") : _("Does the group agree?")),
    seat !== undefined &&
      h(
        "div.actions",
        // Each proposal has its own buttons, so a finger that came down on one answers no other.
        { key: `${view.round} ${view.circuit} ${view.turn}` },
        button([mark(true, ""), _("Agreed")], () => judge(true), { class: "primary" }),
        button([mark(false, ""), _("Not this time")], () => judge(false)),
      ),
  ];
}

/** @param {Room} room */
function introduction(room) {
  const { intro } = room.view;
  if (!intro) return null;
  const done = intro.checks.length === room.guide.features.length;
  const { step } = intro;
  const go = (/** @type {string} */ type) => () => room.send({ type, step });
  return [
    heading(_("One trio together"), "h2"),
    intro.checks.length > 0 && checkList(intro.checks, room.guide),
    h("p", intro.text),
    room.seats.length > 0 &&
      h(
        "div.actions",
        button(_("Back"), go("back"), { disabled: step === 0 }),
        button([done ? _("Begin") : _("Next"), icon("onward")], go("next"), { class: "primary" }),
      ),
  ];
}

/** @param {Room} room */
function turn(room) {
  const { turn: seat, players, paused } = room.view;
  if (typeof seat !== "number" || paused) return null;
  const ours = room.holds(seat);
  const name = room.name(seat);
  const title = ours && room.seats.length === 1 ? _("Your turn") : _("{name}’s turn", { name });
  const skip = () => room.asHost({ type: "skip", player: seat, circuit: room.view.circuit });
  const away = !players[seat].present;
  // A refusal takes the heading's place, so that a phone still shows every check and Propose.
  const refusal =
    room.notice && h("p.news.problem", { key: room.notice, mounted: reveal }, room.notice);
  if (checking(room))
    return [h("div.turn-head.beside", refusal || turnHeading(room, title)), checksForm(room)];
  const prompt = _("Choose {count} cards, or pass.", { count: room.guide.claim_size_words });
  return [
    turnHeading(room, title),
    ours && h("div.row.apart", h("p", prompt), passButton(room)),
    away && h("p", _("{name} is away.", { name })),
    away && room.hosting && h("div.actions", button(_("Pass their turn"), skip)),
  ];
}

/** @param {Room} room */
const checking = (room) =>
  room.holds(room.view.turn) &&
  !room.view.proposal &&
  !room.view.paused &&
  room.picking.picked.length === room.guide.claim_size;

/** The recorder's list, with a tick for each trio. @param {number[][]} found */
export function groupList(found) {
  const ticks = ngettext("{n} tick", "{n} ticks", found.length);
  const items = found.map((trio) => h("li", mark(true, ""), dashed(trio)));
  return [
    h("div.row.apart", h("h2", _("The group’s list")), h("span.soft", ticks)),
    found.length > 0
      ? h("ul.bare.row.ticks.items", { "aria-label": _("The group’s list") }, items)
      : h("p.soft", _("Accepted trios are listed here.")),
  ];
}

/** @param {Room} room */
export function circlePanel(room) {
  const { view } = room;
  const { verdict } = view;
  const order = room.players.map(({ seat, present }) => {
    const props = {
      class: colourOf(view.players, seat),
      "aria-current": seat === view.turn || null,
    };
    const tag = playerTag(view.players, seat, 14);
    return h("li", { key: seat, ...props }, tag, !present && h("small", _("away")));
  });
  const now = introduction(room) ?? proposal(room) ?? turn(room);
  const quiet = view.proposal || view.intro || checking(room);
  return [
    h("div.upright.turn", { class: view.intro && "introducing" }, now),
    (room.interruption || (!checking(room) && (room.notice || !quiet))) && newsLine(room),
    verdict &&
      !quiet &&
      h(
        "details",
        { key: verdict.cards.join(), open: !verdict.holds },
        h("summary", verdict.summary),
        reasons(verdict, room.guide),
      ),
    !view.intro && h("div.list.stack.tight", groupList(view.found)),
    !view.intro &&
      order.length > 1 &&
      h("ol.bare.row.order.items", { "aria-label": _("Order of turns") }, order),
    preferences.speak &&
      button(_("Read the cards aloud"), () => speak(room.picking.describeCards())),
    room.seats.length === 0 && watching(room),
  ];
}
