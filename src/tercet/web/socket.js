// A socket that notices a stall and reconnects by itself.

import { Refusal } from "./refusal.js";
import { openSocket, request } from "./transport.js";

/** A socket's `readyState` while it can send. */
const OPEN = 1;
/** The server says something more often than this, once it has been asked to. */
const QUIET_MS = 3750;
const OWED_AFTER_MS = 3000;
const STALLED_MS = 1500;
const DEAD_MS = 6000;

/**
 * @typedef {object} Listener
 * @property {AbortSignal} closed Ends the connection for good.
 * @property {(found: any) => void} opened Given the answer to the probe.
 * @property {(message: any) => void} heard
 * @property {() => void} connectionChanged
 * @property {(message: string) => void} lost The room or class is no more.
 */

export class ReconnectingSocket {
  /** @type {"up" | "stalled" | "down"} It counts as up while the first socket opens. */
  state = "up";
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | null} Since when the server has owed us a word. */
  #waiting = null;
  #lastHeard = 0;
  #failures = 0;
  /** @type {number | null} The timer of the next attempt, while one is awaited. */
  #retry = null;

  /**
   * @param {string} path
   * @param {string} probe Asked for before each attempt.
   * @param {Listener} listener
   */
  constructor(path, probe, listener) {
    this.path = path;
    this.probe = probe;
    this.listener = listener;
  }

  /** @param {unknown} [found] The probe's answer, if it has just been given. */
  open(found) {
    const wake = () => (this.#retry === null ? this.pulse() : this.#connect());
    const signal = this.listener.closed;
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
    const watch = setInterval(() => this.#watch(), 250);
    signal.addEventListener("abort", () => {
      clearInterval(watch);
      clearTimeout(this.#retry ?? undefined);
      this.#closeSocket();
    });
    this.#connect(found);
  }

  /** Change to a new socket, which is worded as the page now asks. */
  renew() {
    if (!this.#socket) return;
    this.#closeSocket();
    this.#connect();
  }

  /** Ask for a sign of life, of a server that does not speak unasked. */
  pulse() {}

  /** @param {string} text */
  write(text) {
    if (this.#socket?.readyState !== OPEN) return;
    this.#socket.send(text);
    this.#waiting ??= performance.now();
  }

  /** @param {unknown} [found] */
  async #connect(found) {
    clearTimeout(this.#retry ?? undefined);
    this.#retry = null;
    // A socket's failure says nothing, whereas a request tells a wrong code from a dead server.
    try {
      found ??= await request(this.probe, undefined, DEAD_MS);
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) this.listener.lost(error.message);
      else this.#drop();
      return;
    }
    if (this.listener.closed.aborted) return;
    const socket = openSocket(this.path);
    this.#socket = socket;
    this.#waiting = performance.now();
    socket.onopen = () => this.opened(found);
    socket.onmessage = ({ data }) => this.heard(JSON.parse(data));
    socket.onclose = () => this.#drop();
  }

  /** @param {any} found */
  opened(found) {
    this.listener.opened(found);
  }

  /** @param {any} message */
  heard(message) {
    this.#waiting = null;
    this.#lastHeard = performance.now();
    if (message.type === "pulse") this.#failures = 0;
    this.#become("up");
    this.listener.heard(message);
  }

  #watch() {
    if (!this.#socket) return;
    const now = performance.now();
    const silence = now - (this.#waiting ?? now);
    if (silence > DEAD_MS) this.#drop();
    else if (silence > STALLED_MS && this.state === "up") this.#become("stalled");
    else if (!silence && now - this.#lastHeard > QUIET_MS) {
      // A page that was asleep gives the server as long to answer as any other.
      this.#waiting = now - (QUIET_MS - OWED_AFTER_MS);
      this.pulse();
    }
  }

  #closeSocket() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #drop() {
    if (this.listener.closed.aborted) return;
    this.#closeSocket();
    // The jitter keeps a classroom from returning all in the same instant.
    const pause = Math.min(1000, 200 * 1.5 ** this.#failures++) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#connect(), pause);
    this.#become("down");
  }

  /** @param {ReconnectingSocket["state"]} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.listener.connectionChanged();
  }
}
