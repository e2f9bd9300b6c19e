// What has been noted of a game with real cards. This browser keeps it, and the server adds it up.

import { sentences } from "../language/formats.js";
import { messageOf, Refusal } from "../refusal.js";
import { recall, remember } from "../storage/memory.js";
import { request } from "../transport.js";
import { Loader } from "../ui/loader.js";
import { announce, say, speak } from "../ui/voice.js";

/**
 * Both are as scorekeeper.py reads them.
 * @typedef {{type: string, at?: number, seat?: number, size?: number, cards?: string[]}} Note
 * @typedef {{game: string, code: string, names: string[], wins?: number[], options: Options, notes: Note[]}} Sheet
 */

/** @type {(sheet: Sheet) => Promise<Standing>} */
const addUp = (sheet) => request("/api/board/score", sheet);

/** @type {(game: string) => Sheet} */
const blank = (game) => ({ game, code: "", names: [], options: {}, notes: [] });

/** @type {(game: string) => Sheet} */
export const storedSheet = (game) => recall("scoresheets").sheets[game] ?? blank(game);

export const now = () => Math.floor(Date.now() / 1000);

export class Scoresheet {
  loader = new Loader();
  /** @type {Sheet | null} What is on its way, which a quick second tap adds to. */
  #sent = null;

  /** @type {(guide: Guide) => Promise<Scoresheet>} */
  static async open(guide) {
    const sheet = storedSheet(guide.id);
    try {
      return new Scoresheet(guide, sheet, await addUp(sheet));
    } catch (error) {
      // A game file may have changed. The old sheet stays stored until a new one replaces it.
      if (!(error instanceof Refusal) || !error.status) throw error;
      const fresh = new Scoresheet(guide, blank(guide.id), await addUp(blank(guide.id)));
      fresh.loader.problem = messageOf(error);
      return fresh;
    }
  }

  /**
   * @param {Guide} guide
   * @param {Sheet} sheet
   * @param {Standing} standing
   */
  constructor(guide, sheet, standing) {
    this.guide = guide;
    this.sheet = sheet;
    this.standing = standing;
    // Another tab may keep the same score, or forget it.
    addEventListener("storage", () => {
      const stored = storedSheet(guide.id);
      if (JSON.stringify(stored) !== JSON.stringify(this.sheet)) this.#load(stored, () => {});
    });
  }

  get view() {
    return this.standing.view;
  }

  get #newest() {
    return (this.loader.busy && this.#sent) || this.sheet;
  }

  /** @type {(sheet: Sheet, then: () => void) => Promise<void>} */
  #load(sheet, then) {
    this.#sent = sheet;
    /** @param {Standing} standing */
    const use = (standing) => {
      Object.assign(this, { sheet, standing });
      then();
    };
    return this.loader.load(
      () => addUp(sheet),
      use,
      () => say(this.loader.problem),
    );
  }

  /**
   * Only what the rules accept is stored. It gives why a change was refused, or "".
   * @type {(change: (sheet: Sheet) => Partial<Sheet>, said?: string) => Promise<string>}
   */
  async change(change, said) {
    const sheet = { ...this.#newest, ...change(this.#newest) };
    await this.#load(sheet, () => {
      const stored = recall("scoresheets");
      stored.sheets[sheet.game] = sheet;
      remember("scoresheets", stored);
      this.tell(sentences(said ?? this.view.news, this.view.result));
    });
    return this.loader.problem;
  }

  /** Aids are for the whole table to hear, and not only whoever keeps the score. @param {string} words */
  tell(words) {
    announce(words);
    speak(words, Boolean(this.view.options.even) || undefined);
  }

  /** @param {Note} note */
  note(note) {
    return this.change(({ notes }) => ({ notes: [...notes, { ...note, at: now() }] }));
  }

  /** @param {string[]} [more] Names that were typed, but not yet added. */
  start(more = []) {
    const notes = [{ type: "start", at: now() }];
    const wins = this.view.players.map((player) => ("wins" in player ? Number(player.wins) : 0));
    return this.change(({ names }) => ({ names: [...names, ...more], wins, notes }));
  }

  /** @param {string} said */
  undo(said) {
    return this.change(({ notes }) => ({ notes: notes.slice(0, -1) }), said);
  }
}
