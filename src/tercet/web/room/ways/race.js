// The panel of a race or a hunt: scores, what has been taken, and what a player can ask for.

import { featureOf, hand, verdictCards } from "../../cards/cards.js";
import { mark, valuePictures } from "../../cards/checks.js";
import { capital, minutes } from "../../language/formats.js";
/** @import {Child} from "../../ui/dom.js" */
/** @import {Verdict} from "../../protocol.js" */
/** @import {Room} from "../session/room.js" */
import { _, ngettext } from "../../language/language.js";
import { preferences } from "../../storage/memory.js";
import { button, h } from "../../ui/dom.js";
import { emblem } from "../../ui/players.js";
import { newsLine, watching } from "../lobby/seats.js";
import { openDrawer } from "../table/drawer.js";
import { CLAIM_KEY } from "../table/keys.js";
import { onPress } from "../table/table.js";
import { callButton, scores } from "./scores.js";

/** @param {Room} room */
export function raceStatus({ view, now, traits }) {
  let left = ngettext("{n} in the deck", "{n} in the deck", view.cards_left ?? 0);
  if (traits.fixed_table) left = ngettext("{n} to find", "{n} to find", view.sets_left ?? 0);
  if (traits.endless) left = _("First to {goal}", { goal: Number(view.options.goal) });
  return [Boolean(view.options.timed) && minutes(now - (view.began ?? now)), left];
}

/** A claim that holds, or the first feature on which one fails. @type {(room: Room, verdict: Verdict) => Child} */
function claimPicture({ art, guide }, verdict) {
  const failing = verdict.checks.find(({ result }) => result === "mixed");
  if (failing) {
    const label = h(
      "small",
      null,
      mark(false, ""),
      capital(featureOf(guide, failing.feature).label),
    );
    return h("span.fails", null, label, valuePictures(guide, failing));
  }
  const [fifth, ...others] = new Set(verdict.completing);
  if (!fifth || others.length > 0) return hand(art, verdict.cards, "small");
  // Pairs that share their completing card need it only once.
  const completing = verdict.groups.map((_ids, i) =>
    i === verdict.groups.length - 1 ? fifth : "",
  );
  return verdictCards(art, { ...verdict, completing }, "small");
}

/**
 * Some cards that were claimed, which open to say why they do or do not match.
 * @param {Room} room
 * @param {Verdict} verdict
 * @param {string} title
 */
function claimed(room, verdict, title) {
  const { seat } = verdict;
  const words = [
    h("b", null, title),
    h("bdi.unseen", null, room.name(seat)),
    h("span.row", null, seat !== null && emblem(room.view.players, seat), h("u", null, _("Why?"))),
  ];
  return button(
    [claimPicture(room, verdict), h("span.about", null, words)],
    () => openDrawer(room, verdict),
    {
      class: ["claimed", !verdict.holds && "wrong"],
      vars: { cards: verdict.cards.length },
    },
  );
}

/** @param {Room} room */
function wrongCall(room) {
  const wrong = room.view.wrong_verdict;
  return wrong && claimed(room, wrong, _("Not {a_noun}", { noun: room.guide.noun }));
}

/** Where the last set will lie. @param {Room} room */
const noSetYet = ({ guide }) =>
  h(
    "span.claimed.none",
    { "aria-hidden": true, vars: { cards: guide.claim_size } },
    h(
      "span.hand.small",
      null,
      Array.from({ length: guide.claim_size }, () => h("span.card")),
    ),
  );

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

/** Each button keeps its place for the whole game, even once it can do nothing. @param {Room} room */
function actions(room) {
  const { view, seats } = room;
  if (seats.length === 0) return watching(room);
  if (view.can_hint) room.ui.hintsIn = view.round;
  return h(
    "div.actions",
    null,
    room.traits.fixed_table && h("span.claims", null, wrongCall(room)),
    !room.hasStations && view.options.call === "first" && callButton(room, seats[0]),
    room.guide.any_size && claimButton(room),
    view.cards_left !== undefined &&
      button(_("More cards"), () => room.vote("more"), {
        "aria-pressed": room.voted("asking"),
        disabled: !view.can_ask,
      }),
    room.ui.hintsIn === view.round &&
      button(_("Hint"), () => room.send({ type: "hint" }), { disabled: !view.can_hint }),
  );
}

/** @param {Room} room */
export function racePanel(room) {
  const { view } = room;
  const fixed = room.traits.fixed_table;
  const last = view.last_verdict;
  return [
    scores(room),
    newsLine(room),
    h(
      "div.claims",
      { class: view.wrong_verdict && "both" },
      !fixed &&
        (last ? claimed(room, last, _("Last {noun}", { noun: room.guide.noun })) : noSetYet(room)),
      !fixed && wrongCall(room),
      fixed && !view.paused && foundList(room),
    ),
    actions(room),
  ];
}
