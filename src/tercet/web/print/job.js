// What is to be printed: the choices, a preview that follows them, and the downloads.

import { recallDraft } from "../design/draft.js";
import { today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { Refusal } from "../refusal.js";
import { replaceAddress, request, requestFile } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { handler } from "../ui/dom.js";
/** @import {Values} from "./form.js" */
import { download } from "../ui/download.js";
import { Loader } from "../ui/loader.js";
import { announce } from "../ui/voice.js";
import { filenameOf, languageOf, query, USUAL } from "./form.js";

const TYPING_PAUSE = 300;
const PREVIEW_TIMEOUT = 120_000;
const RETRY_PAUSE = 2000;
const NO_PAGES = { summary: "", pages: 0, images: /** @type {string[]} */ ([]) };

/**
 * Ask again for as long as the server's queue is full. It says so at once, whereas a job that was
 * tried and failed is refused late, and would fail again.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {() => boolean} isWanted
 * @returns {Promise<T>}
 */
async function patiently(ask, isWanted = () => true) {
  const deadline = Date.now() + PREVIEW_TIMEOUT;
  for (;;) {
    const asked = Date.now();
    try {
      return await ask();
    } catch (error) {
      const full = error instanceof Refusal && error.status === 503 && Date.now() - asked < 5000;
      if (!full || Date.now() > deadline || !isWanted()) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE * (0.5 + Math.random())));
  }
}

export class PrintJob {
  /** `path` is what was asked for, so the preview is stale whenever the choices give another. */
  preview = { ...NO_PAGES, path: "" };
  problem = "";
  /** Whether the choices themselves were refused, so that asking again is of no use. */
  mistaken = false;
  /** The choice beside which a mistake is shown: the one whose change brought it. */
  culprit = "";
  showingKey = false;
  downloading = "";
  /** The file whose download failed. */
  #failed = "";
  #changed = "";
  #loader = new Loader({ oneAtATime: true });
  #asked = "";
  #pause = 0;

  /**
   * @param {Values} values
   * @param {Listed[]} games
   * @param {Map<string, PrintOffers>} offered What can be printed of each game.
   */
  constructor(values, games, offered) {
    this.values = values;
    this.games = games;
    this.offered = offered;
    this.#suitGame();
  }

  get knowsGame() {
    return this.offered.has(this.values.game);
  }

  /** What is wrong with the choices, and beside which of them to say so. */
  get mistake() {
    if (!this.knowsGame && this.values.make !== "reprint") {
      const id = `“${this.values.game}”`;
      return { name: "game", message: _("This server has no game {id}.", { id }) };
    }
    return this.mistaken ? { name: this.culprit, message: this.problem } : null;
  }

  get offers() {
    return this.offered.get(this.values.game)?.kit ?? [];
  }

  get hasWorksheets() {
    return this.offered.get(this.values.game)?.worksheets ?? true;
  }

  #suitGame() {
    if (this.values.make === "worksheet" && !this.hasWorksheets) this.values.make = "kit";
  }

  /** The files on offer, by the names in their addresses. Any key is second. */
  get files() {
    if (this.values.make !== "kit") return ["worksheet", "worksheet-key"];
    return this.games.find(({ id }) => id === this.values.game)?.has_key ? ["kit", "key"] : ["kit"];
  }

  get shownFile() {
    return (this.showingKey && this.files[1]) || this.files[0];
  }

  /** The preview that the choices call for, or "" until they are complete. */
  get wanted() {
    return this.#path(this.shownFile, "json");
  }

  /** @type {(name: string, format: string) => string} */
  #path(name, format) {
    const { values } = this;
    if (!this.knowsGame && values.make !== "reprint") return "";
    if (values.make === "reprint" && !values.code?.trim()) return "";
    const choices = `${query(values, this.offers)}&lang=${languageOf(values, this.games)}`;
    return `/api/print/${encodeURIComponent(values.game)}/${name}.${format}?${choices}`;
  }

  /** Bring the preview up to date. */
  async refresh() {
    const path = this.wanted;
    if (this.#loader.busy && path === this.#asked) return;
    if (path === this.preview.path) return this.#loader.cancel();
    this.#asked = path;
    const isWanted = () => path === this.wanted;
    const ask = async () => {
      if (path && this.values.make === "reprint") await this.#findGame();
      if (!path || !isWanted()) return NO_PAGES;
      return patiently(() => request(path, undefined, PREVIEW_TIMEOUT), isWanted);
    };
    await this.#loader.load(
      ask,
      (made) => isWanted() && this.#show(made),
      (refusal) => isWanted() && this.#show(NO_PAGES, refusal),
    );
  }

  /** @type {(made: typeof NO_PAGES, refusal?: Refusal) => void} */
  #show(made, refusal) {
    const problem = refusal?.message ?? "";
    this.preview = { ...made, path: this.wanted };
    if (problem !== this.problem) {
      this.culprit = this.#changed || (this.values.make === "reprint" ? "code" : "game");
    }
    this.problem = problem;
    this.#failed = "";
    this.mistaken = refusal?.status === 400 || refusal?.status === 404;
    announce(problem || made.summary);
  }

  /** A code holds its cards, and so names its game. */
  async #findGame() {
    const { code, game } = this.values;
    /** @param {string} game */
    const find = (game) => request(`/api/reprint?${new URLSearchParams({ code, game })}`);
    const found = await find(game).catch(async (error) => {
      const unlisted = error instanceof Refusal && error.status === 404;
      const design = unlisted && (await this.#listDesign().catch(() => undefined));
      if (!design) throw error;
      return find(design.id);
    });
    const current = this.values.code === code && this.values.game === game;
    if (current && found.game !== game) handler(this.choose)({ game: found.game });
  }

  /** Add the editor's design to the games. */
  async #listDesign() {
    const form = recallDraft(await request("/api/design"));
    if (!form) return;
    /** @type {Listed} */
    const design = await request("/api/design/offer", form, PREVIEW_TIMEOUT);
    if (!this.offered.has(design.id)) {
      this.offered.set(design.id, await request(`/api/print/${design.id}`));
      this.games.push(design);
    }
    return design;
  }

  /** @param {Values} change */
  choose = (change) => {
    [this.#changed] = Object.keys(change);
    Object.assign(this.values, change);
    this.#suitGame();
    if (change.game || change.make) this.showingKey = false;
    // The address holds the choices, so they survive a reload and can be bookmarked.
    const kept = Object.entries(this.values).filter(
      ([name, value]) => value && value !== (name === "date" ? today() : USUAL[name]),
    );
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      replaceAddress(`/print?${new URLSearchParams(kept)}`);
      this.refresh();
    }, TYPING_PAUSE);
  };

  toggleKey() {
    this.showingKey = !this.showingKey;
    this.refresh();
  }

  retry() {
    if (this.#failed) return this.download(this.#failed);
    this.preview.path = "";
    return this.refresh();
  }

  /** Fetched rather than linked, so that a refusal is shown here and not saved as a file. */
  async download(/** @type {string} */ name) {
    const filename = filenameOf(name, this.values, this.offers);
    const path = this.#path(name, "pdf");
    this.downloading = name;
    this.problem = "";
    this.problem = await attempt(async () =>
      download(await patiently(() => requestFile(path)), filename),
    );
    this.#failed = this.problem && name;
    this.downloading = "";
  }
}
