// What is to be printed: the choices, a preview that follows them, and the downloads.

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
  #changed = "";
  #loader = new Loader({ oneAtATime: true });
  #asked = "";
  #pause = 0;

  /**
   * @param {Values} values
   * @param {Listed[]} games
   * @param {Map<string, string[]>} kitChoices Those that each game's kit takes.
   */
  constructor(values, games, kitChoices) {
    this.values = values;
    this.games = games;
    this.kitChoices = kitChoices;
  }

  get knowsGame() {
    return this.kitChoices.has(this.values.game);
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
    return this.kitChoices.get(this.values.game) ?? [];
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
    this.mistaken = refusal?.status === 400;
    announce(problem || made.summary);
  }

  /** A code holds its cards, and so names its game. */
  async #findGame() {
    const { code, game } = this.values;
    const found = await request(`/api/reprint?${new URLSearchParams({ code, game })}`);
    const current = this.values.code === code && this.values.game === game;
    if (current && found.game !== game) handler(this.choose)({ game: found.game });
  }

  /** @param {Values} change */
  choose = (change) => {
    [this.#changed] = Object.keys(change);
    Object.assign(this.values, change);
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
    this.preview.path = "";
    this.refresh();
  }

  /** Fetched rather than linked, so that a refusal is shown here and not saved as a file. */
  async download(/** @type {string} */ name) {
    const filename = filenameOf(name, this.values, this.offers);
    const path = this.#path(name, "pdf");
    this.downloading = name;
    this.problem = await attempt(async () =>
      download(await patiently(() => requestFile(path)), filename),
    );
    this.downloading = "";
  }
}
