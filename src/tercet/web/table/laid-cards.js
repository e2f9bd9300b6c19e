// The cards of a real table, those that are chosen, and as much of the answer as was asked for.

import { Spread } from "../board/spread.js";
import { failing } from "../cards/checks.js";
import { fullStop, longListing, sentences } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { currentPage, replaceAddress } from "../transport.js";
import { Loader } from "../ui/loader.js";
import { say } from "../ui/voice.js";

/** The steps of the answer. */
export const [UNASKED, WHETHER, ONE_CARD, ONE_CLAIM, EVERY_CLAIM] = [0, 1, 2, 3, 4];
export const ROW_LENGTHS = [3, 4, 5, 6, 7, 8, 9];

/** Those in an address. @param {string} [list] */
const numbersIn = (list) => list?.match(/\d+/g)?.map(Number) ?? [];

export class LaidCards extends Spread {
  /** The first digits of the card that is being added. */
  begun = "";
  /** Whether the cards end with the last set, which a chain goes on from. */
  chained = false;
  /** Whether a photograph may lack a card. That holds the answer back, as a doubtful card does. */
  missed = false;
  step = UNASKED;
  /** @type {BoardTable | null} */
  answer = null;
  camera = new Loader();

  /**
   * @param {Game} game
   * @param {number} size How many cards the game usually has on the table.
   */
  constructor(game, size) {
    super(game);
    this.size = size;
    /** More cards are asked for until there are so many. */
    this.wanted = size;
    this.deck = Object.keys(this.art).sort();
    const { cards = "", across, ...others } = Object.fromEntries(currentPage().query);
    this.across = ROW_LENGTHS.includes(Number(across)) ? Number(across) : 4;
    this.rows = numbersIn(others.rows).filter((length) => length > 0 && length <= this.across);
    this.doubtful = numbersIn(others.doubtful);
    this.missed = "missed" in others;
    this.chained = "chained" in others;
    this.lay(cards.split(","));
    if (this.rows.length > 0) this.wanted = this.cards.length;
  }

  /** Every change of the cards comes through here, and covers the answer. @param {(string | null)[]} ids */
  lay(ids) {
    this.cards = ids.map((id, i) =>
      id && this.deck.includes(id) && ids.indexOf(id) === i ? id : null,
    );
    while (this.cards.length > 0 && !this.cards[this.cards.length - 1]) this.cards.pop();
    const doubtful = this.doubtful.filter((place) => this.cards[place]);
    Object.assign(this, { step: UNASKED, answer: null, doubtful });
    this.camera.cancel();
    this.choose([]);
    this.#remember();
  }

  /** The address brings the same table back, with its doubts. */
  #remember() {
    const { across, rows, doubtful, missed, chained, cards } = this;
    const parts = { game: this.guide.id, across, rows, doubtful, missed, chained, cards };
    const given = Object.entries(parts).filter(([, value]) => value && String(value));
    replaceAddress(`/table?${given.map((pair) => pair.join("=")).join("&")}`);
  }

  /** @param {number} across */
  arrange(across) {
    Object.assign(this, { across, rows: [] });
    this.#remember();
  }

  /** A sure reading is answered at once. @param {() => Promise<Reading>} read */
  async photograph(read) {
    /** @param {Reading} reading */
    const use = ({ cards, rows, doubtful, missed }) => {
      const longest = Math.min(Math.max(...rows, ROW_LENGTHS[0]), Math.max(...ROW_LENGTHS));
      if (cards.length > 0) this.across = longest;
      this.rows = rows.every((length) => length <= longest) ? rows : [];
      this.doubtful = doubtful.map((number) => number - 1);
      this.missed = cards.length > 0 && missed;
      this.wanted = cards.length || this.size;
      this.lay(cards);
      if (cards.length > 0) return this.#proceed();
      this.camera.problem = _(
        "No cards were found. Photograph the whole table from above, in good light.",
      );
      say(this.camera.problem);
    };
    this.lay(this.cards); // Or the last answer might be taken for this photograph's.
    say(_("Reading the cards…"));
    await this.camera.load(read, use, () => say(this.camera.problem));
  }

  /** What must be settled before any answer, or "". */
  get question() {
    const cards = this.doubtful.map((place) => this.describe(place));
    if (cards[0]) return sentences(_("Are the marked cards right?"), fullStop(longListing(cards)));
    if (!this.missed) return "";
    return ngettext(
      "There is {n} card here. Is that all?",
      "There are {n} cards here. Is that all?",
      this.count,
    );
  }

  /** Say yes to the question. */
  confirm() {
    if (this.doubtful.length > 0) this.doubtful = [];
    else this.missed = false;
    this.#remember();
    return this.#proceed();
  }

  #proceed() {
    if (this.question) return say(this.question);
    if (this.count >= this.guide.claim_size) return this.reveal();
  }

  /** The claim that a chain goes on from. */
  get last() {
    return this.chained && this.guide.links
      ? this.cards.slice(-this.guide.links).filter(Boolean)
      : [];
  }

  /** The last cards move into the gaps, as they do when a table shrinks. */
  closeGaps() {
    const { last } = this;
    const table = this.cards.filter((id) => !id || !last.includes(id));
    const { length } = table.filter(Boolean);
    const moved = table.slice(length).filter(Boolean);
    const cards = [...table.slice(0, length).map((id) => id ?? moved.shift() ?? null), ...last];
    this.doubtful = this.doubtful.map((place) => cards.indexOf(this.cards[place]));
    this.wanted = cards.length;
    this.lay(cards);
  }

  get count() {
    return this.cards.filter(Boolean).length;
  }

  /** @type {(id: string, place?: number) => void} */
  put(id, place = this.next) {
    this.doubtful = this.doubtful.filter((other) => other !== place);
    this.lay(Object.assign([...this.cards], { [place]: id }));
    say(this.describe(place));
  }

  get adding() {
    return this.step === UNASKED && this.count < this.wanted;
  }

  /** A chain's last claim stays at the end. */
  addMore() {
    const { cards, last } = this;
    this.wanted = Math.max(this.size + last.length, this.count + 3);
    const table = cards.filter((id) => !id || !last.includes(id));
    const gaps = Array(Math.max(0, this.wanted - cards.length)).fill(null);
    this.lay([...table, ...gaps, ...last]);
  }

  clear() {
    Object.assign(this, { wanted: this.size, rows: [], missed: false });
    this.lay([]);
  }

  /** What the camera took for a card was none, so it leaves no gap. @param {number} place */
  #strikeOut(place) {
    this.rows = this.inRows()
      .map((row) => row.filter((other) => other !== place).length)
      .filter(Boolean);
    this.doubtful = this.doubtful.flatMap((at) => (at === place ? [] : at - Number(at > place)));
    this.wanted -= 1;
    this.lay(this.cards.filter((_id, at) => at !== place));
    return this.#proceed();
  }

  /** A chain's claim becomes its last. */
  removeChosen() {
    const { chosen, cards, last, call } = this;
    if (chosen.length === 1 && this.doubtful.includes(chosen[0])) return this.#strikeOut(chosen[0]);
    const said = longListing(chosen.map((place) => this.describe(place)));
    const claim = this.guide.links && call?.verdict?.holds ? call.verdict.cards : [];
    const left = cards.map((id, place) => (chosen.includes(place) ? null : id));
    if (claim.length > 0) {
      left.splice(left.length - last.length, last.length, ...claim);
      this.chained = true;
    }
    if (chosen.length > 1) this.wanted = this.size + Math.max(claim.length, last.length);
    this.lay(left);
    say(said);
  }

  /** A whole claim is judged at once. @param {number[]} places */
  async choose(places) {
    super.choose(places);
    this.begun = "";
    if (places.length < this.guide.claim_size) return;
    await this.judge({ last: this.last }, () => {
      const verdict = this.call?.verdict;
      if (verdict) say(sentences(verdict.summary, ...failing(verdict).map(({ text }) => text)));
    });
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
    await this.ask("/api/board", asked, (/** @type {Board} */ board) => step(board.tables[0]));
  }

  get holdsNone() {
    return this.answer?.matches.length === 0;
  }

  get shown() {
    const first = this.answer?.matches[0]?.map((number) => number - 1) ?? [];
    if (this.step === ONE_CARD) return first.slice(0, 1);
    return this.step === ONE_CLAIM ? first : [];
  }

  /** The answer so far, in words. */
  get told() {
    if (!this.answer) return "";
    if (this.holdsNone) return _("No: lay three more.");
    if (this.step === WHETHER) return _("Yes, there is {a_noun}.", { noun: this.guide.noun });
    if (this.step < EVERY_CLAIM) return longListing(this.shown.map((at) => this.describe(at)));
    return this.counted(this.answer);
  }
}
