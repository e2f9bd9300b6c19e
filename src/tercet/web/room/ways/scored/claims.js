// The panel of a scored game: scores, what has been taken, and what a player can ask for.

import { featureOf, hand, verdictCards } from "../../../cards/cards.js";
import { mark, valuePictures } from "../../../cards/checks.js";
import { capital } from "../../../language/formats.js";
/** @import {ScoredRoom as Room} from "../scored.js" */
import { _, ngettext } from "../../../language/language.js";
import { preferences } from "../../../storage/memory.js";
import { button, h } from "../../../ui/dom.js";
import { emblem } from "../../../ui/players.js";
import { newsLine, watching } from "../../lobby/seats.js";
import { CLAIM_KEY } from "../../table/keys.js";
import { onPress } from "../../table/press.js";
import { callButton, scores } from "./scores.js";
import { pace } from "./solo.js";

/** A claim that holds, or the first feature on which one fails. @type {(room: Room, verdict: Verdict) => Child} */
function claimPicture({ art, guide }, verdict) {
  const failing = verdict.checks.find(({ result }) => result === "mixed");
  if (failing) {
    const label = h("small", mark(false, ""), capital(featureOf(guide, failing.feature).label));
    return h("span.fails", label, valuePictures(guide, failing));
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
export function claimed(room, verdict, title) {
  const { seat } = verdict;
  const words = [
    h("b", title),
    h("bdi.unseen", room.name(seat)),
    h("span.row", seat !== null && emblem(room.view.players, seat), h("u", _("Why?"))),
  ];
  return button(
    [claimPicture(room, verdict), h("span.about", words)],
    () => room.drawer.open(verdict),
    {
      class: ["claimed", !verdict.holds && "wrong"],
      vars: { cards: verdict.cards.length },
    },
  );
}

/** @param {Room} room */
export function wrongCall(room) {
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
      Array.from({ length: guide.claim_size }, () => h("span.card")),
    ),
  );

/** @param {Room} room */
export function lastClaims(room) {
  const last = room.view.last_verdict;
  const title = _("Last {noun}", { noun: room.guide.noun });
  return [last ? claimed(room, last, title) : noSetYet(room), wrongCall(room)];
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
      ...onPress(() => room.picking.finish()),
    },
    ready ? ngettext("Claim {n} card", "Claim {n} cards", length) : _("Claim"),
  );
}

/** Each button keeps its place for the whole game, even once it can do nothing. @param {Room} room */
export function scoredPanel(room) {
  const { view, seats, way } = room;
  const { claims, earlier, before, after } = way.parts();
  if (view.can_hint) way.hintsIn = view.round;
  const hint = () => room.send({ type: "hint" });
  const actions = [
    before,
    seats.length > 0 && way.callsFirst && !way.hasStations() && callButton(room, seats[0]),
    room.guide.any_size && claimButton(room),
    after,
    way.hintsIn === view.round && button(_("Hint"), hint, { disabled: !view.can_hint }),
  ];
  return [
    view.solo ? h("div.solo", scores(room), pace(room, view.solo)) : scores(room),
    newsLine(room),
    h("div.claims", { class: view.wrong_verdict && "both" }, claims),
    earlier,
    seats.length > 0 ? h("div.actions", actions) : watching(room),
  ];
}
