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

/**
 * @param {string} path
 * @param {boolean} [inPlace] Whether its answers were sent ahead, so that no page need be loaded.
 */
export function goTo(path, inPlace) {
  if (!inPlace) return location.assign(address(path));
  pushAddress(path, null);
  dispatchEvent(new Event("screenchange"));
}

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

/** The answers that came with the page or with a reply, by address. @type {Map<string, any>} */
const sentAhead = new Map();

/** @type {(url: string, answer: unknown) => void} */
function keepWhileFresh(url, answer) {
  sentAhead.set(url, answer);
  setTimeout(() => sentAhead.get(url) === answer && sentAhead.delete(url), 5000);
}

for (const [url, answer] of JSON.parse(document.getElementById("answers")?.textContent ?? "[]")) {
  keepWhileFresh(url, answer);
}

/** The answer that was sent ahead, if any. Each is given once. @param {string} path */
export function takeAhead(path) {
  const answer = sentAhead.get(address(path));
  sentAhead.delete(address(path));
  return answer;
}

/** The home page and a pupil's page become a room without loading anew. */
const usesAnswersAhead = () =>
  /^\/(c\/|$)/.test(location.pathname) && !currentPage().query.has("lesson");

/**
 * JSON comes back as a value, and anything else as a Blob.
 * @param {string} path
 * @param {{body?: object, method?: string, token?: string, timeout?: number}} asking
 * @returns {Promise<any>}
 * @throws {Refusal} For every failure.
 */
async function fetched(path, { body, method = body ? "POST" : "GET", token, timeout }) {
  const known = method === "GET" && takeAhead(path);
  if (known) return known;
  const file = body instanceof Blob ? body : null;
  const headers = new Headers(body && { "Content-Type": file?.type ?? "application/json" });
  if (token !== undefined) headers.set("Authorization", `Bearer ${token}`);
  if (usesAnswersAhead()) headers.set("Tercet-Page", import.meta.url);
  const patience = new AbortController();
  if (timeout) setTimeout(() => patience.abort(), timeout);
  const options = { method, headers, body: file ?? JSON.stringify(body), signal: patience.signal };
  const response = await fetch(address(path), options).catch(() => null);
  const isFile = response?.ok && !response.headers.get("Content-Type")?.includes("json");
  const answer = await (isFile ? response.blob() : response?.json())?.catch(() => null);
  for (const [next, given] of answer?.ahead ?? []) keepWhileFresh(address(next), given);
  // A Wi-Fi's sign-in page may answer in the server's place.
  if (response?.ok && answer && !(isFile && answer.type.includes("html"))) return answer;
  if (response && answer?.message) throw new Refusal(answer.message, response.status, answer.field);
  // A proxy refuses in its own words, before the server hears of it.
  if (response?.status === 413) throw new Refusal(_("That request is too large."), 413);
  throw new Refusal(_("The server is not answering. Check your connection and try again."), 0);
}

/**
 * Get JSON or, given a body, post it: a Blob as it is, and anything else as JSON.
 * @type {(path: string, body?: object, timeout?: number) => Promise<any>} In milliseconds.
 */
export const request = (path, body, timeout = 30_000) => fetched(path, { body, timeout });

/** @type {(path: string) => Promise<Blob>} */
export const requestFile = (path) => fetched(path, {});

/**
 * The same for whoever holds a token.
 * @type {(token: string, path: string, body?: object, method?: string) => Promise<any>}
 */
export const requestAs = (token, path, body, method) =>
  fetched(path, { body, method, token, timeout: 15_000 });
