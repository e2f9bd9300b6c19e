// What is to be printed: the choices, a preview that follows them, and the downloads.

/** @import {Listed} from "../protocol.js" */
/** @import {Values} from "./form.js" */
import { _ } from "../language.js";
import { messageOf, Refusal } from "../refusal.js";
import { redraw } from "../screen.js";
import { replaceAddress, request, requestFile } from "../transport.js";
import { announce } from "../voice.js";
import { today } from "../words.js";
import { query, USUAL } from "./form.js";

const TYPING_PAUSE = 300;
const PREVIEW_TIMEOUT = 120_000;

/** @param {string} base64 */
function picture(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
}

export class PrintJob {
  /** `path` is what was asked for, so the preview is stale whenever the choices give another. */
  preview = { path: "", summary: "", pages: 0, images: /** @type {string[]} */ ([]) };
  problem = "";
  /** Whether the choices themselves were refused, so that asking again is of no use. */
  mistaken = false;
  showingKey = false;
  downloading = "";
  #fetching = false;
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
    if (values.make === "reprint" && !values.code?.trim()) return "";
    const choices = query(values, this.offers);
    return `/api/print/${encodeURIComponent(values.game)}/${name}.${format}?${choices}`;
  }

  /**
   * Bring the preview up to date. One request at a time, so that typing never fills the queue.
   * @returns {Promise<void>}
   */
  async refresh() {
    const path = this.wanted;
    if (this.#fetching || path === this.preview.path) return;
    this.#fetching = true;
    let made = { summary: "", pages: 0, images: [] };
    let refusal = "";
    this.mistaken = false;
    try {
      if (path) made = await request(path, undefined, PREVIEW_TIMEOUT);
    } catch (error) {
      refusal = messageOf(error);
      this.mistaken = error instanceof Refusal && error.status === 400;
    }
    this.#fetching = false;
    if (path !== this.wanted) return this.refresh();
    const stale = this.preview.images;
    this.preview = { ...made, path, images: made.images.map(picture) };
    this.problem = refusal;
    announce(refusal || made.summary);
    redraw();
    for (const image of stale) URL.revokeObjectURL(image);
  }

  /** @param {Values} change */
  choose(change) {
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
    redraw();
  }

  toggleKey() {
    this.showingKey = !this.showingKey;
    redraw();
    this.refresh();
  }

  retry() {
    this.preview.path = "";
    redraw();
    this.refresh();
  }

  /** Fetched rather than linked, so that a refusal is shown here and not saved as a file. */
  async download(/** @type {string} */ name) {
    const filename = `${this.values.game}-${name}.pdf`;
    this.downloading = name;
    redraw();
    try {
      const href = URL.createObjectURL(await requestFile(this.#path(name, "pdf")));
      Object.assign(document.createElement("a"), { href, download: filename }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      this.problem = "";
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.downloading = "";
    announce(this.problem || _("Downloaded {filename}.", { filename }));
    redraw();
  }
}
