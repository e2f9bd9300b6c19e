// The page's side of the worker that runs the rules: requests, sockets, and how far it has loaded.

import { languageCode } from "../language/language.js";
import { notice } from "./notice.js";

/** @type {Map<number, (event: string, text: string) => void>} */
const listeners = new Map();
let lastId = 0;
let ready = false;
let arrived = 0;
/** @type {Worker | undefined} */
let worker;

/** Once the rules are on the device, their start is shown only to someone who waits for it. */
function showProgress() {
  const waiting = listeners.size > 0 || !navigator.serviceWorker?.controller;
  if (waiting && !ready) notice.loading(arrived);
}

/** Start loading, unless that has begun. Everything is kept for offline use once it has. */
export function start() {
  if (worker) return worker;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(languageCode());
  worker.onerror = () => notice.failed();
  worker.onmessage = ({ data: { id, event, text } }) => {
    if (id) listeners.get(id)?.(event, text);
    else if (event === "loading") {
      arrived = Number(text);
      showProgress();
    } else if (event === "failed") notice.failed();
    else {
      ready = true;
      notice.clear();
      // Offline, this fails, and the keeper that is there stays.
      navigator.serviceWorker?.register(`keeper.js?lang=${languageCode()}`).catch(() => {});
    }
  };
  return worker;
}

/** @type {(message: [method: string, id: number, ...string[]], heard: (event: string, text: string) => void) => void} */
function call(message, heard) {
  listeners.set(message[1], heard);
  start().postMessage(message);
  showProgress();
}

/** @type {(path: string, body?: object) => Promise<{status: number, text: string}>} */
export const ask = (path, body) =>
  new Promise((resolve) => {
    const id = ++lastId;
    call(["request", id, path, body ? JSON.stringify(body) : ""], (status, text) => {
      listeners.delete(id);
      resolve({ status: Number(status), text });
    });
  });

/** Set while another tab has the room. Taking it back at once would never end. */
let yielding = false;

/** As much of a WebSocket as a room's connection uses. */
export class Socket {
  readyState = 0;
  #id = ++lastId;

  /** @param {string} path */
  constructor(path) {
    if (yielding) return;
    call(["open", this.#id, path], (event, data) => {
      if (event === "taken") {
        yielding = true;
        notice.elsewhere();
      }
      const name = event === "open" || event === "message" ? event : "close";
      this.readyState = name === "close" ? 3 : 1;
      /** @type {any} */ (this)[`on${name}`]?.({ data });
    });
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
