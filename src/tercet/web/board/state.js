// What is on the board: its cards, those that are chosen, and how much of the answer is uncovered.

import { sentences } from "../language/formats.js";
import { _ } from "../language/language.js";
import { seeTable } from "../storage/history.js";
import { replaceAddress, request } from "../transport.js";
import { Loader } from "../ui/loader.js";
import { say } from "../ui/voice.js";

/** @typedef {{game?: string, room?: string, code?: string, text?: string, cards?: string[], new_cards?: boolean}} Wanted */

export class BoardState {
  /** Which of a worksheet's questions is shown. */
  page = 0;
  /** @type {number[]} By number, in the order that they were chosen. */
  chosen = [];
  /** @type {Uncovered | null} */
  answer = null;
  /** How many things are uncovered: any missing card, and then the checks. */
  steps = 0;
  listing = false;
  loading = false;
  problem = "";
  #loader = new Loader();

  /**
   * @param {Board} board
   * @param {Wanted} wanted
   */
  constructor(board, wanted) {
    this.board = board;
    this.room = wanted.room;
    this.chosen = this.#asked;
    // Somebody else's finished game may be today's puzzle.
    if (wanted.room) seeTable(board.guide, this.table.cards);
    // The address brings the same cards back.
    const cards = this.table.cards.join();
    const { room, code } = wanted;
    const query = room ? { room } : { game: board.guide.id, ...(code ? { code } : { cards }) };
    const pairs = /** @type {string[][]} */ (Object.entries(query));
    replaceAddress(`/board?${new URLSearchParams(pairs)}`.replace(/%2C/g, ","));
  }

  get table() {
    return this.board.tables[this.page];
  }

  /** The cards that a worksheet's question is about: three to check, or else its first two. */
  get #asked() {
    if (this.board.tables.length === 1) return [];
    return this.table.cards.length === 3 ? [1, 2, 3] : [1, 2];
  }

  /** A worksheet letters the cards that a pair's third is chosen from. @param {number} number */
  nameOf(number) {
    const lettered = this.#asked.length === 2 && number > 2;
    return lettered ? "ABC"[number - 3] : String(number);
  }

  get art() {
    return this.board.art;
  }

  /** Whether one card is missing from a claim. */
  get short() {
    return this.chosen.length === this.board.guide.claim_size - 1;
  }

  get ready() {
    return this.short || this.chosen.length >= this.board.guide.claim_size;
  }

  /** The card that completes those chosen, once it is uncovered. */
  get missing() {
    return (this.short && this.steps > 0 && this.#completing) || null;
  }

  get #completing() {
    const cards = this.chosen.map((number) => this.table.cards[number - 1]);
    return this.answer?.verdict?.cards.find((id) => !cards.includes(id));
  }

  get checks() {
    return (
      this.answer?.verdict?.checks.slice(0, Math.max(0, this.steps - Number(this.short))) ?? []
    );
  }

  /** What it all comes to, once nothing is left covered. */
  get conclusion() {
    if (!this.answer || this.steps === 0) return "";
    const { verdict } = this.answer;
    if (!verdict) return _("No card completes these.");
    return this.checks.length === verdict.checks.length ? verdict.summary : "";
  }

  /** @param {number[]} numbers */
  choose(numbers) {
    Object.assign(this, { chosen: numbers, answer: null, steps: 0, problem: "" });
    this.#loader.cancel();
  }

  /** A card beyond a whole claim begins the next. @param {number} number */
  toggle(number) {
    const { chosen } = this;
    const { claim_size, any_size } = this.board.guide;
    if (!this.table.cards[number - 1]) return;
    this.listing = false;
    if (chosen.includes(number)) this.choose(chosen.filter((other) => other !== number));
    else this.choose(chosen.length >= claim_size && !any_size ? [number] : [...chosen, number]);
  }

  /** @param {number} page */
  turnTo(page) {
    if (!this.board.tables[page]) return;
    Object.assign(this, { page, listing: false });
    this.choose(this.#asked);
  }

  uncover() {
    const { chosen, table, room } = this;
    this.listing = false;
    if (!this.ready || this.conclusion || this.#loader.busy) return;
    if (this.answer) return this.#step();
    const cards = chosen.map((number) => table.cards[number - 1]);
    const asked = { game: this.board.guide.id, room, cards, table: table.cards };
    /** @param {Uncovered} answer */
    const use = (answer) => {
      Object.assign(this, { answer, problem: "" });
      Object.assign(this.art, answer.art);
      this.#step();
    };
    /** @param {Error} error */
    const refused = ({ message }) => {
      this.problem = message;
      say(message);
    };
    this.#loader.load(() => request("/api/board/uncover", asked), use, refused);
  }

  #step() {
    this.steps += 1;
    const newest = this.checks.pop()?.text ?? (this.missing && this.art[this.missing].label);
    say(sentences(newest, this.conclusion));
  }

  cover() {
    this.steps = Math.max(0, this.steps - 1);
  }
}
