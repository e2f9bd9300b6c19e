// What a player is doing at the table: the cards chosen so far, and when they become a claim.

import { sentences } from "../../language/formats.js";
/** @import {View} from "../../protocol.js" */
/** @import {Room} from "../session/room.js" */
import { _, ngettext, pgettext } from "../../language/language.js";
import { redraw } from "../../ui/screen.js";
import { announce, sound, speak } from "../../ui/voice.js";
import { fullStop } from "../phrases.js";
import { carriedSpot, isCarried } from "./layout.js";
import { showMoves } from "./motion.js";
import { tableLayout } from "./table.js";

/** How long a place ignores taps after it changes. A card takes about as long to arrive. */
const SETTLE_MS = 320;
/** How long the cards of a wrong claim are marked. */
const FAILED_MS = 700;

export class Picking {
  /** @type {string[]} */
  picked = [];
  /** @type {string[]} Sent as a claim, and not yet answered. */
  claimed = [];
  /** @type {Record<string, string>} In a circle, the player's own check of each feature. */
  checks = {};
  /** @type {Map<string, number>} Spots that have just changed, and the timer that frees each. */
  settling = new Map();
  /** @type {string[]} The cards of a claim of ours that has just been judged wrong. */
  failed = [];
  /** The most places that this game's table has had. */
  most = 0;
  /** The spot that is the table's tab stop. */
  cursor = "1";
  /** @type {number | null} A seat of ours whose call is on its way. */
  calling = null;
  /** @type {Map<string, string | null>} The cards as they last lay, which a pause does not change. */
  #seen = new Map();
  /** The obstacle that a choice last met. */
  #met = "";

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /** The card at each spot: the table's places, "1" and up, then any carried from the last set. */
  spots({ table, links: carried, paused } = this.room.view) {
    const spots = new Map(table.map((id, i) => [String(i + 1), id]));
    for (let i = 0; i < this.room.guide.links; i++) {
      spots.set(carriedSpot(i), (!paused && carried?.[i]) || null);
    }
    return spots;
  }

  /** What is typed to choose a spot. @param {string} spot */
  number(spot) {
    return [...this.spots().keys()].indexOf(spot) + 1;
  }

  /** A spot's name for a screen reader. @param {string} spot */
  describe(spot) {
    const id = this.spots().get(spot);
    const card = id ? this.room.art[id].label : pgettext("a place with no card", "empty");
    const number = this.number(spot);
    return isCarried(spot)
      ? _("Card {number}, from the last set: {card}", { number, card })
      : _("Card {number}: {card}", { number, card });
  }

  /** The same as a sentence, to be said among others. @param {string} spot */
  sentence(spot) {
    return fullStop(this.describe(spot));
  }

  /** @param {string[]} [only] Without it, every card in view. */
  describeCards(only) {
    const filled = [...this.spots()].filter(([, id]) => id && (!only || only.includes(id)));
    return sentences(...filled.map(([spot]) => this.sentence(spot)));
  }

  /**
   * Keep in step with a new view, and give the places that now hold a card new to them.
   * @param {View} before
   */
  follow(before) {
    const { view } = this.room;
    const [then, now] = [this.spots(before), this.spots()];
    if (view.round !== before.round) this.#seen.clear();
    else if (!before.paused) this.#seen = then;
    const places = Math.max(before.table.length, view.table.length);
    const lay = this.#lie(before);
    this.most = view.round === before.round ? Math.max(this.most, places) : 0;
    // Where the cards change size to make room, a finger on its way would meet another card.
    const shifted = this.#lie(view) !== lay;
    for (const [spot, id] of now) {
      if (shifted || id !== (then.get(spot) ?? null)) this.#settle(spot);
    }
    const wrong = view.wrong_verdict;
    const fresh = wrong?.cards.join() !== before.wrong_verdict?.cards.join() && !before.paused;
    if (wrong && fresh && this.room.holds(wrong.seat)) this.#fail(wrong.cards);
    showMoves(this.room, before);
    const cards = [...now.values()];
    // A pause only hides the cards.
    if (!view.paused) this.picked = this.picked.filter((id) => cards.includes(id));
    const callOver = before.call && !view.call;
    const turnOver = view.turn !== before.turn || view.circuit !== before.circuit || view.proposal;
    const ourTurnOver = turnOver && this.room.holds(before.turn);
    const gameOver = view.phase !== before.phase || view.round !== before.round;
    if (callOver || ourTurnOver || gameOver) this.clear();
    return [...now.keys()].filter(
      (spot) => now.get(spot) && now.get(spot) !== this.#seen.get(spot) && !isCarried(spot),
    );
  }

  /** Where a view's table begins, and the size of its cards. @param {View} view */
  #lie(view) {
    const { card, left, top } = tableLayout(this.room, view);
    return [card.width, card.height, left, top].join();
  }

  /** @param {string} spot */
  #settle(spot) {
    clearTimeout(this.settling.get(spot));
    const free = () => {
      this.settling.delete(spot);
      redraw();
    };
    this.settling.set(spot, setTimeout(free, SETTLE_MS));
  }

  /** @param {string[]} cards */
  #fail(cards) {
    this.failed = cards;
    setTimeout(() => {
      if (this.failed === cards) this.failed = [];
      redraw();
    }, FAILED_MS);
  }

  clear() {
    this.picked = [];
    this.checks = {};
  }

  /** Seconds that a seat must still wait after a wrong call. @param {number} seat */
  wait(seat) {
    const { view, now } = this.room;
    return Math.max(0, Math.ceil((view.players[seat].wait_until ?? 0) - now));
  }

  /** The seat of ours that would claim. */
  get #claimant() {
    const { view, seats } = this.room;
    if (view.options.call !== "first") return seats[0];
    return view.call ? seats.find((seat) => seat === view.call?.seat) : (this.calling ?? undefined);
  }

  /** Why no card can be chosen just now, if so. */
  get #obstacle() {
    const { view, seats } = this.room;
    if (seats.length === 0) return _("This screen is watching, so it cannot choose cards.");
    if (view.paused) return _("The game is paused.");
    if (view.intro) return _("First look at the marked cards together.");
    if (view.proposal) return _("First the group decides about the marked cards.");
    if (!this.room.traits.scored) return "";
    const seat = this.#claimant;
    if (seat !== undefined) return this.wait(seat) ? _("After a wrong call, wait a moment.") : "";
    return view.call
      ? _("{name} called first.", { name: this.room.name(view.call.seat) })
      : _("Press “Set!” first, then point to the cards.");
  }

  /** Stop naming an obstacle that has passed, as a wait does with no news from the room. */
  dropStaleNotice() {
    if (this.room.notice === this.#met && !this.#obstacle) this.room.notice = "";
  }

  /**
   * Choose a card, or put it back.
   * @param {string} spot
   * @param {boolean} [tellReader] Whether a screen reader must be told, as focus is elsewhere.
   */
  pick(spot, tellReader) {
    const { room } = this;
    const id = this.spots().get(spot);
    if (!id || this.settling.has(spot) || this.claimed.includes(id)) return;
    const card = this.sentence(spot);
    const adding = !this.picked.includes(id);
    const surplus = adding && this.#whole;
    this.#met = this.#obstacle;
    const refusal = this.#met || (surplus && _("That is one card too many. Put one back first."));
    if (refusal) return room.say(refusal, sentences(card, refusal));
    this.picked = adding ? [...this.picked, id] : this.picked.filter((other) => other !== id);
    this.checks = {};
    room.notice = "";
    const whole = this.#whole;
    const { scored } = room.traits;
    const next = whole && !scored && room.holds(room.view.turn) && _("Now give your checks.");
    if (whole && scored) this.#claim();
    const done = adding ? _("Chosen.") : _("Put back.");
    announce(sentences(tellReader && sentences(card, done), next));
    speak(sentences(card, adding ? next : done));
    sound("pick");
    redraw();
  }

  /** Whether the cards chosen are all that a claim can have. */
  get #whole() {
    const { any_size: anySize, claim_size: size } = this.room.guide;
    return !anySize && this.picked.length === size;
  }

  /** Where a claim may have any size, the player says when it is done. */
  finish() {
    const { room } = this;
    const n = room.guide.claim_size;
    if (this.claimed.length > 0 && this.picked.length === 0) return;
    const few = ngettext("Choose at least {n} card.", "Choose at least {n} cards.", n);
    this.#met = this.#obstacle;
    const refusal = this.#met || (this.picked.length < n && few);
    if (refusal) return room.say(refusal);
    this.#claim();
    redraw();
  }

  async #claim() {
    const cards = this.picked;
    this.picked = [];
    this.claimed.push(...cards);
    await this.room.send({ type: "claim", cards, seat: this.#claimant });
    this.claimed = this.claimed.filter((id) => !cards.includes(id));
    redraw();
  }

  /** @param {number} seat */
  async call(seat) {
    // A call that arrived long after it was made would only run out and be paid for.
    if (this.room.connection.state !== "up") return;
    this.calling ??= seat;
    await this.room.send({ type: "call", seat });
    if (this.calling === seat) this.calling = null;
    if (!this.room.holds(this.room.view.call?.seat)) this.clear();
    redraw();
  }
}
