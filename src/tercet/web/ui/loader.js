// Asking for something that may be asked for again before it comes, when only the newest reply counts.

import { messageOf } from "../refusal.js";
import { redraw } from "./screen.js";

export class Loader {
  /** Whether the newest request is still awaited. */
  busy = false;
  /** Why the newest request failed, or "". */
  problem = "";
  #turn = 0;
  /** @type {Promise<unknown>} */
  #flying = Promise.resolve();

  /** With `oneAtATime`, a request waits for the one before, so typing never fills a server's queue. */
  constructor({ oneAtATime = false } = {}) {
    this.oneAtATime = oneAtATime;
  }

  /**
   * Ask, use the reply or note the refusal, and draw. A stale reply or refusal does nothing.
   * @template T
   * @param {(isNewest: () => boolean) => Promise<T>} ask
   * @param {(reply: T) => unknown} [use]
   * @param {(error: any) => unknown} [refused]
   */
  async load(ask, use, refused) {
    const turn = ++this.#turn;
    const isNewest = () => turn === this.#turn;
    this.busy = true;
    if (this.oneAtATime) await this.#flying;
    if (!isNewest()) return;
    const settled = Promise.allSettled([ask(isNewest)]);
    this.#flying = settled;
    const [outcome] = await settled;
    if (!isNewest()) return;
    this.busy = false;
    this.problem = outcome.status === "rejected" ? messageOf(outcome.reason) : "";
    if (outcome.status === "rejected") refused?.(outcome.reason);
    else use?.(outcome.value);
    redraw();
  }

  /** Ignore whatever is on its way, and forget any problem. */
  cancel() {
    this.#turn += 1;
    this.busy = false;
    this.problem = "";
  }
}
