// What a player is doing at the table: the cards chosen so far, and when they become a claim.

import { cardName } from "../../cards/cards.js";
import { fullStop, sentences } from "../../language/formats.js";
import { _, ngettext } from "../../language/language.js";
import { handler } from "../../ui/dom.js";
import { redraw } from "../../ui/screen.js";
import { announce, sound, speak } from "../../ui/voice.js";
import { carriedSpot, isCarried } from "./layout.js";
import { showMoves } from "./motion.js";
import { tableLayout } from "./table.js";

/** How long a place ignores taps after it changes. A card takes about as long to arrive. */
const SETTLE_MS = 320;

export class Picking {
  /** @type {string[]} */
  picked = [];
  /** @type {string[]} Sent as a claim, and not yet answered. */
  claimed = [];
  /** @type {Map<string, number>} Spots that have just changed, and the timer that frees each. */
  settling = new Map();
  /** The most places that this game's table has had. */
  most = 0;
  /** The spot that is the table's tab stop. */
  cursor = "1";
  /** @type {Map<string, string | null>} The cards as they last lay, which a pause does not change. */
  #seen = new Map();
  /** The obstacle that a choice last met. */
  #met = "";

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /** The card at each spot: the table's places, "1" and up, then any carried from the last set. */
  spots(view = this.room.view) {
    const carried = view.paused ? [] : this.room.way.carried(view);
    const spots = new Map(view.table.map((id, i) => [String(i + 1), id]));
    for (let i = 0; i < this.room.guide.links; i++) spots.set(carriedSpot(i), carried[i] ?? null);
    return spots;
  }

  /** What is typed to choose a spot. @param {string} spot */
  number(spot) {
    return [...this.spots().keys()].indexOf(spot) + 1;
  }

  /** A spot's name for a screen reader. @param {string} spot */
  describe(spot) {
    const id = this.spots().get(spot);
    const { art } = this.room;
    const number = this.number(spot);
    if (!id || !isCarried(spot)) return cardName(art, id, number);
    return _("Card {number}, from the last set: {card}", { number, card: art[id].label });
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
    showMoves(this.room, before);
    const cards = [...now.values()];
    // A pause only hides the cards.
    if (!view.paused) this.picked = this.picked.filter((id) => cards.includes(id));
    if (view.phase !== before.phase || view.round !== before.round) this.clear();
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
    const free = handler(() => this.settling.delete(spot));
    this.settling.set(spot, setTimeout(free, SETTLE_MS));
  }

  clear() {
    this.picked = [];
  }

  /** Why no card can be chosen just now, if so. */
  get #obstacle() {
    const { view, seats, way } = this.room;
    if (seats.length === 0) return _("This screen is watching, so it cannot choose cards.");
    return view.paused ? _("The game is paused.") : way.obstacle();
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
    // An old verdict would hide what comes of this choice, and be taken for it.
    if (room.drawer.content !== "menu") room.drawer.content = null;
    const card = this.sentence(spot);
    const adding = !this.picked.includes(id);
    const surplus = adding && this.#whole;
    this.#met = this.#obstacle;
    const refusal = this.#met || (surplus && _("That is one card too many. Put one back first."));
    if (refusal) return room.say(refusal, sentences(card, refusal));
    this.picked = adding ? [...this.picked, id] : this.picked.filter((other) => other !== id);
    room.notice = "";
    const next = room.way.chosen(this.#whole);
    const done = adding ? _("Chosen.") : _("Put back.");
    announce(sentences(tellReader && sentences(card, done), next));
    speak(sentences(card, adding ? next : done));
    sound("pick");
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
    room.way.chosen(true);
  }

  /** Send the chosen cards, which stay marked until the answer. @param {Command} command */
  async send(command) {
    const cards = this.picked;
    this.picked = [];
    this.claimed.push(...cards);
    await this.room.send({ ...command, cards });
    this.claimed = this.claimed.filter((id) => !cards.includes(id));
    redraw();
  }
}
