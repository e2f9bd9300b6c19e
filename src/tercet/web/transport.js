// The page's only way to the server and the address bar. Callers write paths as the server has
// them, from its root, so a site that is hosted in another way replaces this module alone.

import { withInks } from "./cards/inks.js";
import { _, withLanguage } from "./language/language.js";
import { Refusal } from "./refusal.js";

/** The static site has none, so it offers nothing that needs another device or Typst. */
export const hasServer = true;

/**
 * The URL of a page, picture or file.
 * @param {string} path
 */
export const address = (path) => path.replace(/^[^#]*/, (url) => withInks(withLanguage(url)));

/** The page that is open, in the terms that `address` takes. */
export const currentPage = () => ({
  path: location.pathname,
  query: new URLSearchParams(location.search),
  fragment: new URLSearchParams(location.hash.slice(1)),
  unseen: history.state,
});

/** @param {string} path */
export const goTo = (path) => location.assign(address(path));

/**
 * Change what the address bar says, and stay on the page.
 * @param {string} path
 * @param {unknown} [unseen] Kept with the address, but not copied with it.
 */
export const replaceAddress = (path, unseen = history.state) =>
  history.replaceState(unseen, "", address(path));

/** The same, as a step that the browser's Back undoes. @type {(path: string, unseen?: unknown) => void} */
export const pushAddress = (path, unseen) => history.pushState(unseen, "", address(path));

export const goBack = () => history.back();

/** @param {string} path */
export const openSocket = (path) =>
  new WebSocket(`${location.origin.replace("http", "ws")}${address(path)}`);

/** A signal that gives up on a request. @param {number} ms */
function after(ms) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ms);
  return patience.signal;
}

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 * @throws {Refusal} For every failure.
 */
async function fetched(path, options, read) {
  const response = await fetch(address(path), options).catch(() => null);
  const answer = await (response?.ok ? read(response) : response?.json())?.catch(() => null);
  if (response?.ok && answer) return answer;
  if (response && answer?.message) throw new Refusal(answer.message, response.status);
  // A proxy refuses in its own words, before the server hears of it.
  if (response?.status === 413) throw new Refusal(_("That request is too large."), 413);
  throw new Refusal(_("The server is not answering. Check your connection and try again."), 0);
}

/**
 * The answers that came with the page, by address. Each is used once, and only while it is fresh.
 * @type {Map<string, unknown>}
 */
const sentAhead = new Map(JSON.parse(document.getElementById("answers")?.textContent ?? "[]"));
if (sentAhead.size > 0) setTimeout(() => sentAhead.clear(), 5000);

/**
 * Get JSON or, given a body, post it.
 * @param {string} path
 * @param {object} [body]
 * @param {number} [timeout] In milliseconds.
 * @returns {Promise<any>}
 */
export function request(path, body, timeout = 30_000) {
  const known = sentAhead.get(address(path));
  if (!body && sentAhead.delete(address(path))) return Promise.resolve(known);
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  return fetched(path, { signal: after(timeout), ...posting }, (response) => response.json());
}

/** @param {string} path */
export const requestFile = (path) => fetched(path, {}, (response) => response.blob());

/**
 * The same for whoever holds a token. JSON comes back as a value, and anything else as a Blob.
 * @param {string} token
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export function requestAs(token, path, body, method = body ? "POST" : "GET") {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const options = { method, headers, body: JSON.stringify(body), signal: after(15_000) };
  return fetched(path, options, (response) =>
    response.headers.get("Content-Type")?.includes("json") ? response.json() : response.blob(),
  );
}
