// Cards in numbered places, and those that are chosen. The board and a real table both build on it.

import { fullStop, longListing, sentences } from "../language/formats.js";
import { _, ngettext, pgettext } from "../language/language.js";
import { request } from "../transport.js";
import { Loader } from "../ui/loader.js";
import { say } from "../ui/voice.js";

export class Spread {
  /** @type {(string | null)[]} In reading order. A card that is taken leaves a gap. */
  cards = [];
  across = 3;
  /** @type {number[]} The lengths of the first rows, where those are not `across`. */
  rows = [];
  /** @type {number[]} By place, from 0, in the order that they were chosen. */
  chosen = [];
  /** @type {number[]} The places that a camera may have misread. */
  doubtful = [];
  /** @type {Uncovered | null} What those that are chosen come to. */
  call = null;
  loader = new Loader();

  /** @param {Game} game */
  constructor({ guide, art }) {
    this.guide = guide;
    this.art = art;
  }

  /** @returns {number[]} The places that an answer has given away. */
  get shown() {
    return [];
  }

  /** Where the next card goes. */
  get next() {
    return [...this.cards, null].indexOf(null);
  }

  get chosenCards() {
    return this.chosen.flatMap((place) => this.cards[place] ?? []);
  }

  /** @param {number} place */
  nameOf(place) {
    return String(place + 1);
  }

  /** @param {number} place */
  describe(place) {
    const id = this.cards[place];
    const card = id ? this.art[id].label : pgettext("a place with no card", "empty");
    return _("Card {number}: {card}", { number: this.nameOf(place), card });
  }

  /** How many claims it holds, in words. @param {BoardTable} table */
  counted({ matches: { length }, more }) {
    if (more) return _("The first {n}", { n: length });
    return ngettext("{n} {noun}", "{n} {nouns}", length, { noun: this.guide.noun });
  }

  /** The places of each row. */
  inRows(length = this.cards.length) {
    const places = [...Array(length).keys()];
    const all = [];
    while (places.length > 0) all.push(places.splice(0, this.rows[all.length] ?? this.across));
    return all;
  }

  /** Each row as a sentence. */
  get spoken() {
    return this.inRows().map((row, i) => {
      const cards = longListing(row.map((place) => this.describe(place)));
      return sentences(fullStop(_("Row {number}", { number: i + 1 })), fullStop(cards));
    });
  }

  /** @type {(places: number[]) => unknown} */
  choose(places) {
    Object.assign(this, { chosen: places, call: null });
    return this.loader.cancel();
  }

  /** A card beyond a whole claim begins the next. @param {number} place */
  toggle(place) {
    const { chosen, guide } = this;
    if (!this.cards[place]) return;
    if (chosen.includes(place)) return this.choose(chosen.filter((other) => other !== place));
    const whole = chosen.length >= guide.claim_size && !guide.any_size;
    return this.choose(whole ? [place] : [...chosen, place]);
  }

  /** Ask what those that are chosen come to. @type {(about: object, then: () => void) => Promise<void>} */
  judge(about, then) {
    const asked = { game: this.guide.id, cards: this.chosenCards, ...about };
    return this.ask("/api/board/uncover", asked, (/** @type {Uncovered} */ call) => {
      Object.assign(this, { call, art: { ...call.art, ...this.art } });
      then();
    });
  }

  /** @type {(path: string, body: object, use: (reply: any) => void) => Promise<void>} */
  ask(path, body, use) {
    const refused = () => say(this.loader.problem);
    return this.loader.load(() => request(path, body), use, refused);
  }
}
