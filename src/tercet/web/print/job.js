// What is to be printed: the choices, a preview that follows them, and the downloads.

import { recallDraft } from "../design/draft.js";
import { today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { refusalOf } from "../refusal.js";
import { seeTable } from "../storage/history.js";
import { replaceAddress, request, requestFile } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { download } from "../ui/download.js";
import { Loader } from "../ui/loader.js";
import { announce } from "../ui/voice.js";
/** @import {Values} from "./form.js" */
import { filenameOf, languageOf, query, USUAL } from "./form.js";

const TYPING_PAUSE = 300;
const PREVIEW_TIMEOUT = 120_000;
const RETRY_PAUSE = 2000;
const NO_PAGES = { summary: "", pages: 0, images: /** @type {string[]} */ ([]) };

/**
 * Ask again for as long as the server's queue is full. It says so at once, whereas a job that was
 * tried and failed is refused late, and would fail again.
 * @type {<T>(ask: () => Promise<T>, isWanted?: () => boolean) => Promise<T>}
 */
async function patiently(ask, isWanted = () => true) {
  const deadline = Date.now() + PREVIEW_TIMEOUT;
  for (;;) {
    const asked = Date.now();
    try {
      return await ask();
    } catch (error) {
      const full = refusalOf(error).status === 503 && Date.now() - asked < 5000;
      if (!full || Date.now() > deadline || !isWanted()) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE * (0.5 + Math.random())));
  }
}

export class PrintJob {
  /** `path` is what was asked for, so the preview is stale whenever the choices give another. */
  preview = { ...NO_PAGES, path: "" };
  /** What failed through no fault of the choices. @type {{message: string, retry: () => unknown} | null} */
  trouble = null;
  showingKey = false;
  downloading = "";
  /** The choice that was refused, with the value that it had. @type {{name: string, value: string, message: string} | null} */
  #refused = null;
  #changed = "";
  #loader = new Loader({ oneAtATime: true });
  #asked = "";
  #pause = 0;

  /**
   * @param {Values} values
   * @param {(Listed & PrintOffers)[]} games Each with what can be printed of it.
   */
  constructor(values, games) {
    this.values = values;
    this.games = games;
    this.#suitGame();
  }

  get game() {
    return this.games.find(({ id }) => id === this.values.game);
  }

  get offers() {
    return this.game?.kit ?? [];
  }

  #suitGame() {
    if (this.values.make === "worksheet" && this.game?.worksheets === false)
      this.values.make = "kit";
  }

  /** What is wrong with the choices, and beside which of them to say so. */
  get mistake() {
    if (!this.game && this.values.make !== "reprint") {
      const id = `“${this.values.game}”`;
      return { name: "game", message: _("This server has no game {id}.", { id }) };
    }
    const refused = this.#refused;
    return refused && refused.value === this.values[refused.name] ? refused : null;
  }

  /** The files on offer, by the names in their addresses. Any key is second. */
  get files() {
    if (this.values.make !== "kit") return ["worksheet", "worksheet-key"];
    return this.game?.has_key ? ["kit", "key"] : ["kit"];
  }

  get shownFile() {
    return (this.showingKey && this.files[1]) || this.files[0];
  }

  /** The preview that the choices call for, or "" until they are complete. */
  get wanted() {
    return this.#path(`${this.shownFile}.json`);
  }

  /** @param {string} file */
  #path(file) {
    const { values } = this;
    if (values.make === "reprint" ? !values.code?.trim() : !this.game) return "";
    const choices = `${query(values, this.offers)}&lang=${languageOf(this)}`;
    return `/api/print/${encodeURIComponent(values.game)}/${file}?${choices}`;
  }

  /** Bring the preview up to date. */
  async refresh(again = false) {
    const { wanted: path, game } = this;
    if (path === this.#asked && !again) return;
    this.#asked = path;
    const values = { ...this.values };
    const changed = this.#changed || (values.make === "reprint" ? "code" : "game");
    /** @param {() => boolean} isWanted */
    const ask = async (isWanted) => {
      if (!path || (values.make === "reprint" && (await this.#findGame()))) return NO_PAGES;
      return patiently(() => request(path, undefined, PREVIEW_TIMEOUT), isWanted);
    };
    /** @param {typeof NO_PAGES & {daily?: string[]}} made */
    const show = (made) => {
      this.preview = { ...made, path };
      this.#refused = this.trouble = null;
      // A time counts only on cards that this browser has not seen.
      if (game && made.daily?.length) seeTable(game, made.daily);
      announce(made.summary);
    };
    /** Unless the server names the choice, it is the one whose change brought the mistake. @param {import("../refusal.js").Refusal} refusal */
    const refuse = ({ message, status, field }) => {
      const name = field || (this.#refused?.message === message ? this.#refused.name : changed);
      show(NO_PAGES);
      if (status === 400 || status === 404) this.#refused = { name, value: values[name], message };
      else this.trouble = { message, retry: () => this.refresh(true) };
      announce(message);
    };
    await this.#loader.load(ask, show, refuse);
  }

  /** A code holds its cards, and so names its game. Whether that is another than was chosen. */
  async #findGame() {
    const { code, game } = this.values;
    /** @param {string} game */
    const find = (game) => request(`/api/reprint?${new URLSearchParams({ code, game })}`);
    const found = await find(game).catch(async (error) => {
      const id = refusalOf(error).status === 404 && (await this.#listDesign().catch(() => ""));
      return id ? find(id) : Promise.reject(error);
    });
    if (found.game === game) return false;
    if (this.values.code === code && this.values.game === game) this.choose({ game: found.game });
    return true;
  }

  /** Add the editor's design to the games, and give its id. */
  async #listDesign() {
    const form = recallDraft(await request("/api/design"));
    if (!form) return "";
    const design = await withOffers(await request("/api/design/offer", form, PREVIEW_TIMEOUT));
    if (!this.games.some(({ id }) => id === design.id)) this.games.push(design);
    return design.id;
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

  /** Fetched rather than linked, so that a refusal is shown here and not saved as a file. */
  async download(/** @type {string} */ name) {
    const filename = filenameOf(name, this.values, this.offers);
    const path = this.#path(`${name}.pdf`);
    this.downloading = name;
    this.trouble = null;
    const message = await attempt(async () =>
      download(await patiently(() => requestFile(path)), filename),
    );
    if (message) this.trouble = { message, retry: () => this.download(name) };
    this.downloading = "";
  }
}

/** @type {(game: Listed) => Promise<Listed & PrintOffers>} */
export const withOffers = async (game) => ({
  ...game,
  ...(await request(`/api/print/${encodeURIComponent(game.id)}`)),
});
