// What a race, a sprint and a hunt share: anyone may claim at any time, and each claim scores.

import { minutes } from "../../language/formats.js";
/** @import {Duties, Key, News} from "./way.js" */
import { _, ngettext } from "../../language/language.js";
import { button } from "../../ui/dom.js";
import { Loader } from "../../ui/loader.js";
import { redraw } from "../../ui/screen.js";
import { aidWords } from "../lobby/aids.js";
import { openReview } from "../result/review.js";
import { showTaken } from "../table/motion.js";
import { comparison, raceButton, raceLink } from "./scored/challenge.js";
import { lastClaims, scoredPanel } from "./scored/claims.js";
import { alone, amongRivals, scoredDetails } from "./scored/result.js";
import { callLetter, edges } from "./scored/scores.js";
import { pile } from "./scored/solo.js";
import { Way } from "./way.js";

/** @typedef {Room & {view: ScoredView, way: Scored<any>}} ScoredRoom */

/** How long the cards of a wrong claim are marked. */
const FAILED_MS = 700;

/**
 * @template {ScoredRoom} [R=ScoredRoom]
 * @extends {Way<R>}
 */
export class Scored extends Way {
  raced = true;
  /** The game in which hints have been on offer, so that their button stays. */
  hintsIn = -1;
  /** About how many letters of a name fit beside a score. */
  nameLetters = 9;
  /** @type {(MadeLink & {round: number}) | null} The link to race this deal, while it is shown. */
  link = null;
  /** @type {{round: number, game?: Past}} The best game like this one, when it is played alone. */
  best = { round: 0 };
  linking = new Loader();
  /** @type {Runs | null | undefined} A room races only its first deal. Null until its runs come. */
  runs;
  comparing = new Loader();
  /** @type {string[]} The cards of a claim of ours that has just been judged wrong. */
  #failed = [];
  /** @type {number | null} A seat of ours whose call is on its way. */
  #calling = null;

  labels() {
    return { giveUp: _("Give up"), again: _("Ask for a rematch") };
  }

  /** The time so far, if the game is timed. */
  clock() {
    const { view, now } = this.room;
    return Boolean(view.options.timed) && minutes(now - (view.began ?? now));
  }

  terms() {
    const { aided, options } = this.room.view;
    return aided ? (options.even ? _("Keep it close") : _("With help")) : "";
  }

  /** What differs among the panels. @returns {{claims: Child, earlier?: Child, before?: Child, after?: Child}} */
  parts() {
    return { claims: lastClaims(this.room), earlier: pile(this.room) };
  }

  panels() {
    return { side: scoredPanel(this.room), edges: edges(this.room) };
  }

  /** @param {number} seat */
  about(seat) {
    const { wins, aid } = this.room.view.players[seat];
    const aids = this.room.view.options.even ? [] : aidWords(aid);
    return [wins && ngettext("{n} win", "{n} wins", wins), ...aids].filter(Boolean).join(" · ");
  }

  /** Whether a player presses “Set!” before pointing. */
  get callsFirst() {
    return this.room.view.options.call === "first";
  }

  /** The last one left on a shared screen keeps her station for the game. */
  hasStations() {
    const { seats, stations } = this.room;
    return this.callsFirst && seats.length > 0 && stations.seats.length > 1;
  }

  /** @returns {Key[]} */
  keys() {
    const { room } = this;
    const shared = this.hasStations();
    const callers = this.callsFirst ? room.seats.slice(0, shared ? undefined : 1) : [];
    const calls = callers.map((seat) => ({
      letter: callLetter(room, seat),
      help: shared ? _("{name} calls “Set!”", { name: room.name(seat) }) : _("Call “Set!”"),
      act: () => this.call(seat),
      // A second call does no harm, and may follow one that came too soon.
      repeatable: true,
    }));
    const hint = { letter: "I", help: _("Ask for a hint"), act: () => room.send({ type: "hint" }) };
    return shared ? calls : [...calls, ...(room.view.can_hint ? [hint] : [])];
  }

  /** @param {View & Pick<ScoredView, "links">} view */
  carried({ links }) {
    return links ?? [];
  }

  /** @type {Duties["marked"]} */
  marked(id, name) {
    const { view, clue } = this.room;
    const hinted = view.hint.includes(id) || clue?.card === id;
    const among = (view.hint_among ?? clue?.among)?.includes(id);
    return {
      name: hinted ? _("{card}, hinted", { card: name }) : name,
      look: [hinted && "lit", among && "among", this.#failed.includes(id) && "failed"],
    };
  }

  /** Seconds that a seat must still wait after a wrong call, or rest. @param {number} seat */
  wait(seat) {
    const { wait_until, rest_until = 0 } = this.room.view.players[seat];
    return Math.max(0, Math.ceil(Math.max(wait_until ?? 0, rest_until) - this.room.now));
  }

  /** @param {number} seat */
  rests(seat) {
    return (this.room.view.players[seat].rest_until ?? 0) > this.room.now;
  }

  /** The seat of ours that would claim. */
  get #claimant() {
    const { view, seats } = this.room;
    if (!this.callsFirst) return seats[0];
    return view.call
      ? seats.find((seat) => seat === view.call?.seat)
      : (this.#calling ?? undefined);
  }

  obstacle() {
    const { call } = this.room.view;
    const seat = this.#claimant;
    if (seat !== undefined && this.rests(seat)) return _("Well found! Take a short rest.");
    if (seat !== undefined) return this.wait(seat) ? _("After a wrong call, wait a moment.") : "";
    return call
      ? _("{name} called first.", { name: this.room.name(call.seat) })
      : _("Press “Set!” first, then point to the cards.");
  }

  /** @param {boolean} whole */
  chosen(whole) {
    const { picking, guide } = this.room;
    if (whole) picking.send({ type: "claim", seat: this.#claimant });
    return picking.picked.length === guide.claim_size ? this.prompt() : "";
  }

  /** A claim of any size does not go by itself: that is said at first, and while cards are chosen. */
  prompt() {
    const { picking, guide, view } = this.room;
    const due = picking.picked.length > 0 || !(view.last_verdict || view.wrong_verdict);
    return guide.any_size && due ? _("Choose the cards, then press “Claim”.") : "";
  }

  /** @param {number} seat */
  async call(seat) {
    const { room } = this;
    // A call that arrived long after it was made would only run out and be paid for.
    if (room.connection.state !== "up") return;
    this.#calling ??= seat;
    await room.send({ type: "call", seat });
    if (this.#calling === seat) this.#calling = null;
    if (!room.holds(room.view.call?.seat)) room.picking.clear();
    redraw();
  }

  /** The claims that are new since another view. @param {ScoredView} before */
  #since(before) {
    const { last, wrong_verdict: wrong } = this.room.view;
    return {
      taken: last.join() === before.last?.join() ? [] : last,
      wrong: wrong?.cards.join() === before.wrong_verdict?.cards.join() ? null : wrong,
    };
  }

  /** @param {ScoredView} before */
  follow(before) {
    const { room } = this;
    const { taken, wrong } = this.#since(before);
    showTaken(room, before, taken, room.view.last_seat);
    if (before.call && !room.view.call) room.picking.clear();
    if (!wrong || before.paused || !room.holds(wrong.seat)) return;
    this.#failed = wrong.cards;
    setTimeout(() => {
      if (this.#failed === wrong.cards) this.#failed = [];
      redraw();
    }, FAILED_MS);
  }

  /** @type {(before: ScoredView) => News} */
  news(before) {
    const { room } = this;
    const { taken, wrong } = this.#since(before);
    const words = [room.view.news, wrong?.summary, room.clue?.words];
    if (taken.length > 0)
      return { words, sound: room.holds(room.view.last_seat) ? "mine" : "theirs" };
    if (room.holds(wrong?.seat)) return { words, sound: "wrong" };
    return room.view.call && !before.call ? { words, sound: "call" } : { words };
  }

  outcome() {
    const { lineup, hinted, aided } = this.room.view;
    const outcome = lineup.length === 1 ? alone(this.room) : amongRivals(this.room);
    const help = lineup.some((seat) => this.room.view.players[seat].head_start)
      ? _("Help was on, and the scores include a head start.")
      : _("Help was on.");
    return { ...outcome, lead: [...outcome.lead, hinted && _("Hints were used."), aided && help] };
  }

  /** The right claims that the result looks back on. */
  finds() {
    return { title: _("The last call"), verdicts: [this.room.view.last_verdict] };
  }

  result() {
    const { room } = this;
    const reviewable = !room.embedded && !room.view.withheld;
    return {
      first: comparison(room),
      buttons: [
        reviewable && button(_("Review the game"), () => openReview(room)),
        raceButton(room),
      ],
      opened: raceLink(room),
      details: scoredDetails(room),
    };
  }
}
