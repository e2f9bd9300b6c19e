// A design being edited: its form, the cards that follow it, and what can be done with it.

import { ngettext } from "../language/language.js";
import { currentPage, replaceAddress, request } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { Loader } from "../ui/loader.js";
import { redraw } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { keepDraft, onDraftChange, recallDraft } from "./draft.js";
import { edited } from "./edits.js";

const TYPING_PAUSE = 150;
const MOST_UNDONE = 50;
const PATIENCE = 90_000;

export class Editor {
  /** The last design that had no mistake, which stays on show. @type {Proof} */
  proof = {};
  /** Its field is named as "features.1.name" is. @type {{field: string, message: string} | null} */
  mistake = null;
  /** Brings the cards up to date. */
  loader = new Loader({ oneAtATime: true });
  /** What went wrong with a file or a press, by the field to say it beside. @type {Record<string, string>} */
  problems = {};
  /** What an import had to assume. @type {string[]} */
  assumed = [];
  /** The field whose action is under way. */
  busy = "";
  /** The value whose looks are on offer, as "FEATURE.VALUE". */
  picking = "";
  black = currentPage().query.get("ink") === "black";
  kept = true;
  /** @type {Form[]} */
  earlier = [];
  #typedIn = "";
  #pause = 0;
  #queue = Promise.resolve();

  /** @param {Palette} palette */
  constructor(palette) {
    this.palette = palette;
    this.form = recallDraft(palette) ?? palette.blank;
    /** The form as it was opened or last saved, which is no loss to replace. */
    this.safe = palette.blank;
    onDraftChange(() => {
      this.form = recallDraft(palette) ?? this.form;
      this.#changed();
    });
  }

  /**
   * @param {(form: Form) => unknown} change Made to a copy, which leaves the old form for Undo.
   * @param {string} [field] What is being typed in. Its changes in a row are undone together.
   */
  edit(change, field = "") {
    if (!field || field !== this.#typedIn) {
      this.earlier = [...this.earlier, this.form].slice(-MOST_UNDONE);
    }
    if (!field) this.picking = "";
    this.#typedIn = field;
    this.#adopt(edited(this.form, change));
  }

  /** @param {OpenedFile} opened */
  startFrom({ form, assumed }) {
    this.assumed = assumed;
    this.edit((copy) => Object.assign(copy, this.palette.blank, form));
    this.safe = this.form;
  }

  undo() {
    this.#typedIn = "";
    this.#adopt(this.earlier.pop() ?? this.form);
  }

  /** @param {Form} form */
  #adopt(form) {
    this.form = form;
    this.kept = keepDraft(form);
    this.problems = {};
    this.#changed();
  }

  #changed() {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.refresh(), TYPING_PAUSE);
    redraw();
  }

  /** @param {boolean} black */
  showInBlack(black) {
    this.black = black;
    replaceAddress(black ? "/design?ink=black" : "/design");
    this.#changed();
  }

  /** @type {(route: string, body?: object) => Promise<any>} */
  post(route, body = this.form) {
    return request(`/api/design/${route}`, body, PATIENCE);
  }

  refresh() {
    const { form, black } = this;
    const before = this.#news();
    const tell = () => this.#news() !== before && announce(this.#news());
    /** @param {Proof} proof */
    const use = ({ mistake, ...proof }) => {
      if (proof.spread) this.proof = proof;
      // A late mistake would land beside a field that has changed since.
      this.mistake = mistake && form === this.form ? this.#placed(mistake) : null;
      tell();
    };
    return this.loader.load(() => this.post(black ? "proof?ink=black" : "proof", form), use, tell);
  }

  /** Of two features with one name, the one just typed is at fault. @param {FormMistake} mistake */
  #placed({ path, message }) {
    const clash = path[2] === "name" && this.#typedIn.endsWith(".name");
    return { field: clash ? this.#typedIn : path.join("."), message };
  }

  /** Whether the mistake is in this field, or in a part of it. @param {string} field */
  isWrong(field) {
    return `${this.mistake?.field}.`.startsWith(`${field}.`);
  }

  /** What someone who cannot see the cards should hear when it changes. */
  #news() {
    const { spread, figures } = this.proof;
    const size = figures && ngettext("{n} card", "{n} cards", figures.cards);
    return (
      this.loader.problem || this.mistake?.message || spread?.lookalikes[0]?.message || size || ""
    );
  }

  /**
   * Do something slow, after whatever is under way, and say beside `field` if it fails.
   * @type {(field: string, act: () => Promise<unknown>) => Promise<void>}
   */
  attempt(field, act) {
    const run = async () => {
      this.busy = field;
      this.problems = {};
      redraw();
      this.problems = { [field]: await attempt(act).finally(() => (this.busy = "")) };
      redraw();
    };
    this.#queue = this.#queue.then(run, run);
    return this.#queue;
  }
}
