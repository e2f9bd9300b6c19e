// The panel of a race or a hunt: scores, what has been taken, and what a player can ask for.

import { hand } from "../cards.js";
import { button, h } from "../dom.js";
/** @import {Child} from "../dom.js" */
/** @import {Verdict} from "../protocol.js" */
/** @import {Room} from "./room.js" */
import { _, ngettext } from "../language.js";
import { preferences } from "../memory.js";
import { minutes } from "../words.js";
import { delay, delaysMatter, slightDelays } from "./delays.js";
import { giveUpButton, openDrawer } from "./drawer.js";
import { CLAIM_KEY, callKey } from "./keys.js";
import { newsLine, watching } from "./seats.js";
import { onPress } from "./table.js";

/** @param {Room} room */
export function raceStatus({ view, now, traits }) {
  let left = ngettext("{n} in the deck", "{n} in the deck", view.cards_left ?? 0);
  if (traits.fixed_table) left = ngettext("{n} to find", "{n} to find", view.sets_left ?? 0);
  if (traits.endless) left = _("First to {goal}", { goal: Number(view.options.goal) });
  return [Boolean(view.options.timed) && minutes(now - (view.began ?? now)), left];
}

/** What a player is doing, in a word or two. @type {(room: Room, seat: number) => string} */
function doing(room, seat) {
  const { view, now } = room;
  const player = view.players[seat];
  if (view.call?.seat === seat) {
    return _("Pointing {seconds}", { seconds: Math.max(0, Math.ceil(view.call.until - now)) });
  }
  if (room.picking.wait(seat)) return _("Waiting {seconds}", { seconds: room.picking.wait(seat) });
  if (!player.present) return _("Away");
  if (player.giving_up) return _("Gives up");
  return player.asking ? _("Wants more") : "";
}

/** @type {(room: Room, seat: number) => Child} */
export function callButton(room, seat) {
  const { view, seats } = room;
  const { name, score } = view.players[seat];
  const shared = seats.length > 1;
  const calling = view.call?.seat === seat;
  const blocked = view.paused || room.picking.wait(seat) > 0 || Boolean(view.call && !calling);
  const busy = calling || room.picking.wait(seat) > 0;
  const key = callKey(room, seat);
  return h(
    "button.call.primary",
    {
      key: seat,
      type: "button",
      class: calling && "calling",
      "aria-label": shared ? _("Set! {name}", { name }) : _("Set!"),
      "aria-disabled": blocked || null,
      ...onPress(room, () => room.picking.call(seat)),
    },
    h("b", null, busy ? doing(room, seat) : _("Set!")),
    key && h("kbd", { "aria-hidden": true }, key),
    shared && h("span.whose", null, h("bdi.name", null, name), h("b", null, score)),
  );
}

/** Sends a claim that may have any number of cards. @param {Room} room */
function claimButton(room) {
  const { length } = room.picking.picked;
  const ready = length >= room.guide.claim_size;
  return h(
    "button.claim",
    {
      type: "button",
      class: ready && "primary",
      "aria-keyshortcuts": preferences.shortcuts ? CLAIM_KEY : null,
      ...onPress(room, () => room.picking.finish()),
    },
    ready ? ngettext("Claim {n} card", "Claim {n} cards", length) : _("Claim"),
  );
}

/** @param {Room} room */
function scores(room) {
  const items = room.players.map(({ seat, name, score }) => {
    const state = doing(room, seat);
    return h(
      "li",
      { key: seat, class: [room.holds(seat) && "mine", state && "busy"] },
      h("bdi.name", null, name),
      h("small.doing", null, state || (delaysMatter(room) && delay(room, seat))),
      typeof score === "number" && h("b.score", { key: score }, score),
    );
  });
  const crowd = room.players.length > 3 && "crowd";
  return h("ul.bare.scores", { "aria-label": _("Players"), class: crowd }, items);
}

/**
 * Some cards that were claimed, which open to say why they do or do not match.
 * @param {Room} room
 * @param {Verdict} verdict
 * @param {string} title
 */
function claimed(room, verdict, title) {
  const words = [
    h("b", null, title),
    h("bdi", null, room.name(verdict.seat)),
    h("u", null, _("Why?")),
  ];
  return button(
    [hand(room.art, verdict.cards, "small"), h("span.about", null, words)],
    () => openDrawer(room, verdict),
    { class: ["claimed", !verdict.holds && "wrong"] },
  );
}

/** @param {Room} room */
function foundList(room) {
  const { view } = room;
  const found = (view.taken ?? []).map((verdict, i) =>
    h("li", null, claimed(room, verdict, _("Number {number}", { number: i + 1 }))),
  );
  const blanks = Array.from({ length: view.sets_left ?? 0 }, () =>
    h("li.blank", { "aria-hidden": true }),
  );
  return h("ol.bare.found", { "aria-label": _("Found so far") }, found, blanks);
}

/** @param {Room} room */
function actions(room) {
  const { view, seats } = room;
  if (seats.length === 0) return watching(room);
  const fixed = room.traits.fixed_table;
  const wrong = view.wrong_verdict;
  const stuck = fixed || !view.cards_left || room.players.some((player) => player.giving_up);
  return h(
    "div.actions",
    null,
    seats.length === 1 && view.options.call === "first" && callButton(room, seats[0]),
    room.guide.any_size && claimButton(room),
    Boolean(view.cards_left) &&
      button(_("More cards"), () => room.vote("more"), {
        "aria-pressed": room.voted("asking"),
        disabled: !view.can_ask,
      }),
    fixed && wrong && button(_("Why not?"), () => openDrawer(room, wrong)),
    view.can_hint && button(_("Hint"), () => room.send({ type: "hint" })),
    stuck && giveUpButton(room),
  );
}

/** @param {Room} room */
export function racePanel(room) {
  const { view } = room;
  const fixed = room.traits.fixed_table;
  const last = !fixed && view.last_verdict;
  const wrong = view.wrong_verdict;
  return [
    scores(room),
    slightDelays(room),
    newsLine(room),
    h(
      "div.claims",
      null,
      last && claimed(room, last, _("Last set")),
      wrong && !fixed && claimed(room, wrong, _("Not a set")),
      fixed && !view.paused && foundList(room),
    ),
    actions(room),
  ];
}
