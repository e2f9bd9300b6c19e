// The cards of a real table, those that are chosen, and as much of the answer as was asked for.

import { fullStop, longListing, sentences } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { currentPage, replaceAddress, request } from "../transport.js";
import { Loader } from "../ui/loader.js";
import { say } from "../ui/voice.js";
import { describe } from "./cloth.js";

/** The steps of the answer. */
export const [UNASKED, WHETHER, ONE_CARD, ONE_CLAIM, EVERY_CLAIM] = [0, 1, 2, 3, 4];
export const ROW_LENGTHS = [3, 4, 5, 6, 7];

export class LaidCards {
  /** @type {(string | null)[]} In reading order. A card that is taken leaves a gap. */
  cards = [];
  /** @type {number[]} By place, from 0. */
  chosen = [];
  /** The first digits of the card that is being added. */
  begun = "";
  /** Whether the cards end with the last set, which a chain goes on from. */
  chained = false;
  step = UNASKED;
  /** @type {BoardTable | null} */
  answer = null;
  /** @type {Uncovered | null} */
  call = null;
  loader = new Loader();

  /**
   * @param {Game} game
   * @param {number} size How many cards the game usually has on the table.
   */
  constructor({ guide, art }, size) {
    this.size = size;
    /** More cards are asked for until there are so many. */
    this.wanted = size;
    this.guide = guide;
    this.art = art;
    this.deck = Object.keys(art).sort();
    const { cards = "", across } = Object.fromEntries(currentPage().query);
    this.across = ROW_LENGTHS.includes(Number(across)) ? Number(across) : 4;
    this.lay(cards.split(","));
  }

  /** Every change of the cards comes through here, and covers the answer. @param {(string | null)[]} ids */
  lay(ids) {
    this.cards = ids.map((id, i) =>
      id && this.deck.includes(id) && ids.indexOf(id) === i ? id : null,
    );
    while (this.cards.length > 0 && !this.cards[this.cards.length - 1]) this.cards.pop();
    Object.assign(this, { step: UNASKED, answer: null });
    this.choose([]);
    this.arrange(this.across);
  }

  /** The address brings the same table back. @param {number} across */
  arrange(across) {
    this.across = across;
    replaceAddress(`/table?game=${this.guide.id}&across=${across}&cards=${this.cards.join()}`);
  }

  /** Where the next card goes. */
  get next() {
    return [...this.cards, null].indexOf(null);
  }

  get count() {
    return this.cards.filter(Boolean).length;
  }

  /** @param {number} place */
  describe(place) {
    return describe(this.art, this.cards[place], place + 1);
  }

  /** Each row as a sentence. */
  get spoken() {
    const places = [...this.cards.keys()];
    const starts = places.filter((place) => place % this.across === 0);
    return starts.map((start, i) => {
      const row = places.slice(start, start + this.across);
      const cards = longListing(row.map((place) => this.describe(place)));
      return sentences(fullStop(_("Row {number}", { number: i + 1 })), fullStop(cards));
    });
  }

  /** @type {(id: string, place?: number) => void} */
  put(id, place = this.next) {
    this.lay(Object.assign([...this.cards], { [place]: id }));
    say(this.describe(place));
  }

  get adding() {
    return this.step === UNASKED && this.count < this.wanted;
  }

  addMore() {
    this.wanted = Math.max(this.size, this.count + 3);
    this.lay(this.cards);
  }

  clear() {
    this.wanted = this.size;
    this.lay([]);
  }

  removeChosen() {
    const { chosen } = this;
    if (chosen.length > 1) this.wanted = this.size;
    this.lay(this.cards.map((id, place) => (chosen.includes(place) ? null : id)));
    say(longListing(chosen.map((place) => this.describe(place))));
  }

  /** A whole claim is judged at once. @param {number[]} places */
  async choose(places) {
    Object.assign(this, { chosen: places, call: null, begun: "" });
    this.loader.cancel();
    if (places.length < this.guide.claim_size) return;
    const asked = { game: this.guide.id, cards: places.map((place) => this.cards[place]) };
    await this.#ask("/api/board/uncover", asked, (/** @type {Uncovered} */ call) => {
      this.call = call;
      const failing = call.verdict?.checks.filter(({ result }) => result === "mixed") ?? [];
      say(sentences(call.verdict?.summary, ...failing.map(({ text }) => text)));
    });
  }

  /** A card beyond a whole claim begins the next. @param {number} place */
  toggle(place) {
    const { chosen, guide } = this;
    if (chosen.includes(place)) return this.choose(chosen.filter((other) => other !== place));
    const whole = chosen.length >= guide.claim_size && !guide.any_size;
    return this.choose(whole ? [place] : [...chosen, place]);
  }

  /** Take the answer one step further. */
  async reveal() {
    const { cards, guide, answer } = this;
    const step = (/** @type {BoardTable} */ table) => {
      Object.assign(this, { answer: table, step: this.step + 1 });
      say(this.told);
    };
    if (answer) return step(answer);
    const asked = { game: guide.id, cards, last: this.chained ? guide.links : 0 };
    await this.#ask("/api/board", asked, (/** @type {Board} */ board) => step(board.tables[0]));
  }

  /** The places that the answer has given away. */
  get shown() {
    const first = this.answer?.matches[0]?.map((number) => number - 1) ?? [];
    if (this.step === ONE_CARD) return first.slice(0, 1);
    return this.step === ONE_CLAIM ? first : [];
  }

  /** The answer so far, in words. */
  get told() {
    if (!this.answer) return "";
    const { matches, more } = this.answer;
    const { noun } = this.guide;
    if (matches.length === 0) return _("No: lay three more.");
    if (this.step === WHETHER) return _("Yes, there is {a_noun}.", { noun });
    if (this.step < EVERY_CLAIM) return longListing(this.shown.map((at) => this.describe(at)));
    if (more) return _("The first {n}", { n: matches.length });
    return ngettext("{n} {noun}", "{n} {nouns}", matches.length, { noun });
  }

  /** @type {(path: string, body: object, use: (reply: any) => void) => Promise<void>} */
  #ask(path, body, use) {
    return this.loader.load(
      () => request(path, body),
      use,
      () => say(this.loader.problem),
    );
  }
}
