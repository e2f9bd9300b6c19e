// A design being edited: its form, the cards that follow it, and what can be done with it.

import { _, ngettext } from "../language/language.js";
import { Refusal } from "../refusal.js";
import { currentPage, replaceAddress, request } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { Loader } from "../ui/loader.js";
import { redraw } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { keepDraft, onDraftChange, recallDraft } from "./draft.js";
import { tidied } from "./edits.js";
import { askTheHost } from "./rights.js";

const TYPING_PAUSE = 150;
const MOST_UNDONE = 50;
export const PATIENCE = 90_000;

export class Editor {
  /** The last design that had no mistake, which stays on show. @type {Proof} */
  proof = {};
  /** @type {FormMistake | null} */
  mistake = null;
  /** Brings the cards up to date. */
  loader = new Loader({ oneAtATime: true });
  /** What went wrong with a file or a press, and the field to say it beside. */
  problem = { field: "", message: "" };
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
   * @param {Form} form
   * @param {string} [field] Changes to one field, one after another, are undone together.
   */
  edit(form, field = "") {
    if (!field || field !== this.#typedIn) {
      this.earlier = [...this.earlier, this.form].slice(-MOST_UNDONE);
    }
    this.#typedIn = field;
    this.#adopt(tidied(form));
  }

  /** @type {(form: Form, assumed?: string[]) => void} */
  startFrom(form, assumed = []) {
    Object.assign(this, { assumed, picking: "" });
    this.edit(form);
    this.safe = this.form;
  }

  /** Go on with an earlier design. It is now the only copy, so Undo must not take it away. @param {Form} form */
  resume(form) {
    this.startFrom(form);
    Object.assign(this, { safe: this.palette.blank, earlier: [] });
  }

  undo() {
    this.#typedIn = "";
    this.#adopt(this.earlier.pop() ?? this.form);
  }

  /** @param {Form} form */
  #adopt(form) {
    this.form = form;
    this.kept = keepDraft(form);
    this.problem = { field: "", message: "" };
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

  refresh() {
    const { form, black } = this;
    const before = this.#news();
    const tell = () => this.#news() !== before && announce(this.#news());
    /** @param {Proof} proof */
    const use = (proof) => {
      if (proof.spread) this.proof = proof;
      // A late mistake would land beside a field that has changed since.
      this.mistake = form === this.form ? (proof.mistake ?? null) : null;
      tell();
    };
    const path = `/api/design/proof${black ? "?ink=black" : ""}`;
    return this.loader.load(() => request(path, form, PATIENCE), use, tell);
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
      this.problem = { field: "", message: "" };
      redraw();
      const message = await attempt(act).finally(() => (this.busy = ""));
      if (message) this.problem = { field, message };
      redraw();
    };
    this.#queue = this.#queue.then(run, run);
    return this.#queue;
  }

  /** Put the design among the server's games. @returns {Promise<Listed>} */
  offer() {
    return request("/api/design/offer", this.form, PATIENCE);
  }

  /**
   * Send a file to be read.
   * @type {(route: "open" | "picture", file: File) => Promise<any>}
   */
  async upload(route, file) {
    const most = route === "open" ? this.palette.largest_file : this.palette.largest_picture;
    const places = { file: file.name, most: most / 1e6 };
    if (route === "picture" && !this.palette.allowed) throw new Refusal(askTheHost(), 403);
    if (file.size > most) {
      throw new Refusal(_("“{file}” is over {most} MB: use a smaller file.", places), 413);
    }
    /** @type {string} */
    const address = await new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(new Refusal(notAFile(file), 400));
      reader.readAsDataURL(file);
    });
    const data = address.split("base64,")[1] ?? "";
    return request(`/api/design/${route}`, { name: file.name, data }, PATIENCE);
  }
}

/** @param {File} file */
const notAFile = ({ name }) =>
  _("“{file}” is neither a game file nor a picture that Tercet can read.", { file: name });
