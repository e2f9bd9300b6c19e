// What is on the board: its cards, those that are chosen, and how much of the answer is uncovered.

import { sentences } from "../language/formats.js";
import { _ } from "../language/language.js";
import { seeTable } from "../storage/history.js";
import { replaceAddress } from "../transport.js";
import { say } from "../ui/voice.js";
import { Spread } from "./spread.js";

/** @typedef {{game?: string, room?: string, code?: string, text?: string, cards?: string[], new_cards?: boolean}} Wanted */

export class BoardState extends Spread {
  /** Which of a worksheet's questions is shown. */
  page = 0;
  /** How many things are uncovered: any missing card, and then the checks. */
  steps = 0;
  listing = false;
  loading = false;

  /**
   * @param {Board} board
   * @param {Wanted} wanted
   */
  constructor(board, wanted) {
    super(board);
    this.tables = board.tables;
    this.room = wanted.room;
    this.turnTo(0);
    // Somebody else's finished game may be today's puzzle.
    if (wanted.room) seeTable(board.guide, this.cards);
    // The address brings the same cards back.
    const cards = this.cards.join();
    const { room, code } = wanted;
    const query = room ? { room } : { game: board.guide.id, ...(code ? { code } : { cards }) };
    const pairs = /** @type {string[][]} */ (Object.entries(query));
    replaceAddress(`/board?${new URLSearchParams(pairs)}`.replace(/%2C/g, ","));
  }

  /** The cards that a worksheet's question is about: three to check, or else its first two. */
  get #asked() {
    if (this.tables.length === 1) return [];
    return this.cards.length === 3 ? [0, 1, 2] : [0, 1];
  }

  /** A worksheet letters the cards that a pair's third is chosen from. @param {number} place */
  nameOf(place) {
    return (this.#asked.length === 2 && "ABC"[place - 2]) || super.nameOf(place);
  }

  /** Whether one card is missing from a claim. */
  get short() {
    return this.chosen.length === this.guide.claim_size - 1;
  }

  get ready() {
    return this.short || this.chosen.length >= this.guide.claim_size;
  }

  /** The card that completes those chosen, once it is uncovered. */
  get missing() {
    const cards = this.steps > 0 ? this.call?.verdict?.cards : [];
    return cards?.find((id) => !this.chosenCards.includes(id));
  }

  get shown() {
    return this.missing ? [this.cards.indexOf(this.missing)] : [];
  }

  get checks() {
    return this.call?.verdict?.checks.slice(0, Math.max(0, this.steps - Number(this.short))) ?? [];
  }

  /** What it all comes to, once nothing is left covered. */
  get conclusion() {
    if (!this.call || this.steps === 0) return "";
    const { verdict } = this.call;
    if (!verdict) return _("No card completes these.");
    return this.checks.length === verdict.checks.length ? verdict.summary : "";
  }

  /** @param {number[]} places */
  choose(places) {
    super.choose(places);
    this.steps = 0;
  }

  /** @param {number} place */
  toggle(place) {
    this.listing = false;
    super.toggle(place);
  }

  /** @param {number} page */
  turnTo(page) {
    Object.assign(this, { page, cards: this.tables[page].cards, listing: false });
    this.choose(this.#asked);
  }

  uncover() {
    this.listing = false;
    if (!this.ready || this.conclusion || this.loader.busy) return;
    if (this.call) this.#step();
    else this.judge({ room: this.room, table: this.cards }, () => this.#step());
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
