// Keeping a room's words and art in step with its views. The host may change the game or its cards,
// and a view of the new ones is held back until they can be drawn.

import { loadGame } from "../../cards/cards.js";
import { onInksChange } from "../../cards/inks.js";
import { followGameLanguage } from "../../language/language.js";
import { request } from "../../transport.js";
import { Loader } from "../../ui/loader.js";

const RETRY_MS = 1000;

/** All that is needed to draw a room's game as it now is. @param {string} code */
export async function loadEdition(code) {
  const path = `/api/rooms/${code}`;
  const [game, samples] = await Promise.all([loadGame(path), request(`${path}/samples`)]);
  return { ...game, samples };
}

export class Editions {
  /** What was loaded before the first view is known to be right only if nothing ever changed. */
  #loaded = 0;
  /** @type {View | null} */
  #held = null;
  #guides = new Loader();
  /** How often the wording has changed, and how often it had when the words were loaded. */
  #wording = 0;
  #worded = 0;

  /**
   * @param {Room} room
   * @param {(view: View) => void} pass Given each view that can be drawn.
   */
  constructor(room, pass) {
    this.room = room;
    this.pass = pass;
    onInksChange(() => this.#reword(), room.closed);
  }

  /** The language or the inks' names changed. A new socket's view has them, and waits for the rest. */
  #reword() {
    this.#wording += 1;
    this.room.connection.renew();
  }

  /** @param {View} view */
  receive(view) {
    const loading = Boolean(this.#held);
    const current = view.edition === this.#loaded && this.#worded === this.#wording;
    if (!loading && current) return this.pass(view);
    this.#held = view;
    if (!loading) this.#load();
  }

  async #load() {
    while (this.#held && !this.room.closed.aborted) {
      const [edition, wording] = [this.#held.edition, this.#wording];
      const game = await loadEdition(this.room.code).catch(() => null);
      if (game && (await followGameLanguage(game.guide.language, request))) this.#reword();
      const view = this.#held;
      if (!game) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else if (view.edition === edition && wording === this.#wording) {
        this.#guides.cancel();
        if (edition !== this.#loaded) this.room.lobby.lesson = null;
        this.#loaded = edition;
        this.#worded = wording;
        this.#held = null;
        Object.assign(this.room, game);
        this.pass(view);
      }
    }
  }

  /** The rules in words follow the options. */
  refreshGuide() {
    const { room } = this;
    const ask = () => request(`/api/rooms/${room.code}/guide`);
    this.#guides.load(ask, (guide) => this.#held || Object.assign(room, { guide }));
  }
}
