// The page's side of the worker that runs the rules: requests, sockets, and how far it has loaded.

import { languageCode } from "../language/language.js";
import { notice } from "./notice.js";

/** @type {Map<number, (event: string, text: string) => void>} */
const listeners = new Map();
let lastId = 0;
let ready = false;
/** @type {Worker | undefined} */
let worker;

/** Start loading, unless that has begun. Everything is kept for offline use once it has. */
export function start() {
  if (worker) return worker;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(languageCode());
  worker.onerror = () => notice.failed();
  worker.onmessage = ({ data: { id, event, text } }) => {
    if (id) listeners.get(id)?.(event, text);
    else if (event === "loading") {
      if (!ready) notice.loading(Number(text));
    } else if (event === "failed") notice.failed();
    else {
      ready = true;
      notice.clear();
      navigator.serviceWorker?.register(`keeper.js?lang=${languageCode()}`);
    }
  };
  return worker;
}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{status: number, text: string}>}
 */
export function ask(path, body) {
  const id = ++lastId;
  start().postMessage(["request", id, path, body ? JSON.stringify(body) : ""]);
  return new Promise((resolve) =>
    listeners.set(id, (status, text) => {
      listeners.delete(id);
      resolve({ status: Number(status), text });
    }),
  );
}

/** Set while another tab has the room. Taking it back at once would never end. */
let yielding = false;

/** As much of a WebSocket as a room's connection uses. */
export class Socket {
  readyState = 0;
  #id = ++lastId;

  /** @param {string} path */
  constructor(path) {
    if (yielding) return;
    listeners.set(this.#id, (event, data) => {
      if (event === "taken") {
        yielding = true;
        notice.elsewhere();
      }
      const name = event === "open" || event === "message" ? event : "close";
      this.readyState = name === "close" ? 3 : 1;
      /** @type {any} */ (this)[`on${name}`]?.({ data });
    });
    start().postMessage(["open", this.#id, path]);
  }

  /** @param {string} text */
  send(text) {
    start().postMessage(["send", this.#id, text]);
  }

  close() {
    listeners.delete(this.#id);
    start().postMessage(["close", this.#id]);
  }
}
