// The socket to a room: it notices a stall, reconnects by itself and resends what went unanswered.

/** @import {Address, Command, Refused} from "../../protocol.js" */
import { Refusal } from "../../refusal.js";
import { openSocket, request } from "../../transport.js";

/** A socket's `readyState` while it can send. */
const OPEN = 1;
/** The server says something more often than this, once it has been asked to. */
const QUIET_MS = 3750;
const OWED_AFTER_MS = 3000;
const STALLED_MS = 1500;
const DEAD_MS = 6000;

/** Random letters and digits. `crypto.randomUUID` is missing on plain HTTP. */
export function randomText(bytes = 24) {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((value) => value.toString(16).padStart(2, "0")).join("");
}

/**
 * @typedef {object} Listener
 * @property {AbortSignal} closed Ends the connection for good.
 * @property {(address: Address) => void} opened Its commands go ahead of those to be resent.
 * @property {(message: any) => void} heard
 * @property {() => void} connectionChanged
 * @property {(message: string) => void} lost The room is no more.
 */

export class Connection {
  /** @type {"up" | "stalled" | "down"} */
  state = "down";
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resend: boolean, answer: (no: Refused | null) => void}>} */
  #unanswered = new Map();
  /** @type {number | null} Since when the server has owed us a word. */
  #waiting = null;
  #lastHeard = 0;
  #failures = 0;
  /** @type {number | null} The timer of the next attempt, while one is awaited. */
  #retry = null;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.path = `/api/rooms/${code}`;
    this.listener = listener;
  }

  open() {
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
    this.#connect();
  }

  /**
   * Send a command, and learn why it was refused, or null once it is done.
   * @param {Command} command
   * @param {boolean} [resend] Whether it still makes sense on the next socket.
   * @returns {Promise<Refused | null>}
   */
  send(command, resend = true) {
    const id = randomText(8);
    const text = JSON.stringify({ ...command, id });
    this.#write(text);
    return new Promise((answer) => this.#unanswered.set(id, { text, resend, answer }));
  }

  /** Change to a new socket, which is worded as the page now asks. Nothing that was sent is lost. */
  renew() {
    if (!this.#socket) return;
    this.#closeSocket();
    this.#connect();
  }

  pulse() {
    this.#write('{"type":"pulse","repeat":true}');
  }

  /** @param {string} text */
  #write(text) {
    if (this.#socket?.readyState !== OPEN) return;
    this.#socket.send(text);
    this.#waiting ??= performance.now();
  }

  async #connect() {
    clearTimeout(this.#retry ?? undefined);
    this.#retry = null;
    /** @type {Address} */
    let address;
    // A socket's failure says nothing, whereas a request tells a wrong code from a dead server.
    try {
      address = await request(this.path, undefined, DEAD_MS);
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) this.listener.lost(error.message);
      else this.#drop();
      return;
    }
    if (this.listener.closed.aborted) return;
    const socket = openSocket(`${this.path}/socket`);
    this.#socket = socket;
    this.#waiting = performance.now();
    socket.onopen = () => this.#opened(address);
    socket.onmessage = ({ data }) => this.#heard(JSON.parse(data));
    socket.onclose = () => this.#drop();
  }

  /** @param {Address} address */
  #opened(address) {
    for (const [id, { resend }] of this.#unanswered) if (!resend) this.#unanswered.delete(id);
    const owed = [...this.#unanswered.values()];
    this.listener.opened(address);
    for (const { text } of owed) this.#write(text);
    this.pulse();
  }

  /** @param {any} message */
  #heard(message) {
    this.#waiting = null;
    this.#lastHeard = performance.now();
    if (message.type === "pulse") this.#failures = 0;
    this.#become("up");
    this.listener.heard(message);
    this.#unanswered.get(message.id)?.answer(message.type === "refused" ? message : null);
    this.#unanswered.delete(message.id);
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

  /** @param {Connection["state"]} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.listener.connectionChanged();
  }
}
