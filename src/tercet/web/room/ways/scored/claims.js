// The panel of a scored game: scores, what has been taken, and what a player can ask for.

import { hand, verdictCards } from "../../../cards/cards.js";
import { failing, shortCheck } from "../../../cards/checks.js";
/** @import {ScoredRoom as Room} from "../scored.js" */
import { _, ngettext } from "../../../language/language.js";
import { preferences } from "../../../storage/memory.js";
import { button, h } from "../../../ui/dom.js";
import { emblem } from "../../../ui/players.js";
import { newsLine, watching } from "../../lobby/seats.js";
import { onUprightPhone } from "../../table/drawer.js";
import { CLAIM_KEY } from "../../table/keys.js";
import { onPress } from "../../table/press.js";
import { callButton, scores } from "./scores.js";
import { pace } from "./solo.js";

/** A claim that holds, or the first feature on which one fails. @type {(room: Room, verdict: Verdict) => Child} */
function claimPicture({ art, guide }, verdict) {
  const [failed] = failing(verdict);
  if (failed) return shortCheck(guide, failed);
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
 * @param {boolean} [bare] Whether the words are for the ear alone.
 */
export function claimed(room, verdict, title, bare) {
  const { seat, holds, cards } = verdict;
  const quiet = { class: bare && "unseen" };
  const about = h(
    "span.about",
    h("b.name", quiet, title),
    h("bdi.unseen", room.name(seat)),
    h("span.beside", seat !== null && emblem(room.view.players, seat), h("u", quiet, _("Why?"))),
  );
  const props = { class: ["claimed", !holds && "wrong"], vars: { cards: cards.length } };
  return button([claimPicture(room, verdict), about], () => room.drawer.open(verdict), props);
}

/** @param {Room} room */
export function wrongCall(room) {
  const wrong = room.view.wrong_verdict;
  return wrong && claimed(room, wrong, _("Not {a_noun}", { noun: room.guide.noun }));
}

/** Where the last set will lie. @param {Room} room */
function noSetYet({ guide: { claim_size: cards } }) {
  const places = Array.from({ length: cards }, () => h("span.card"));
  return h("span.claimed.none", { "aria-hidden": true, vars: { cards } }, h("span.hand", places));
}

/** @param {Room} room */
export function lastClaims(room) {
  const { last_verdict: last, wrong_verdict: wrong } = room.view;
  const title = _("Last {noun}", { noun: room.guide.noun });
  // Where two claims cannot both stand whole, the wrong one is the news.
  const cramped = Boolean(wrong) && onUprightPhone();
  return [last ? claimed(room, last, title, cramped) : noSetYet(room), wrongCall(room)];
}

/** Sends a claim that may have any number of cards. @param {Room} room */
function claimButton({ picking, guide }) {
  const { length } = picking.picked;
  const ready = length >= guide.claim_size;
  const label = ready ? ngettext("Claim {n} card", "Claim {n} cards", length) : _("Claim");
  const key = preferences.shortcuts ? CLAIM_KEY : null;
  const props = { type: "button", class: ready && "primary", "aria-keyshortcuts": key };
  return h("button.claim", { ...props, ...onPress(() => picking.finish()) }, label);
}

/** Each button keeps its place for the whole game, even once it can do nothing. @param {Room} room */
export function scoredPanel(room) {
  const { view, seats, way } = room;
  const { claims, earlier, before, after } = way.parts();
  if (view.can_hint) way.hintsIn = view.round;
  const hint = () => room.send({ type: "hint" });
  const prompt = seats.length > 0 && !view.paused && !room.clue && way.prompt();
  const actions = [
    before,
    seats.length > 0 && way.callsFirst && !way.hasStations() && callButton(room, seats[0]),
    room.guide.any_size && claimButton(room),
    after,
    way.hintsIn === view.round && button(_("Hint"), hint, { disabled: !view.can_hint }),
  ];
  return [
    view.solo ? h("div.solo", scores(room), pace(room, view.solo)) : scores(room),
    prompt && !room.notice && !room.interruption ? h("p.news.notice", prompt) : newsLine(room),
    h("div.claims", claims),
    earlier,
    seats.length > 0 ? h("div.actions", actions) : watching(room),
  ];
}
