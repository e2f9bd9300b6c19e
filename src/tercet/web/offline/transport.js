// What the static site has in place of ../transport.js. A page is index.html?page=PATH, so that
// any host can serve it from any folder.

import { withInks } from "../cards/inks.js";
import { _, withLanguage } from "../language/language.js";
import { Refusal } from "../refusal.js";
import { ask, Socket, start } from "./engine.js";

export const hasServer = false;

const files = new URL("../../", import.meta.url);
/** Answers that the build wrote as files, so that the home page need not wait for the rules. */
const WRITTEN = /^\/api\/(words|kits|games|games\/(trios|set27|set81|daily)\/(guide|art))$/;

/** @param {string} path */
export function address(path) {
  const { pathname, searchParams, hash } = new URL(withLanguage(path.split("#")[0]), files);
  if (pathname.includes(".")) return new URL(`.${pathname}`, files).href;
  if (pathname !== "/") searchParams.set("page", pathname);
  const query = String(searchParams).replaceAll("%2F", "/");
  return `${location.pathname}${query && "?"}${query}${hash}${path.replace(/^[^#]*/, "")}`;
}

export function currentPage() {
  const query = new URLSearchParams(location.search);
  const path = query.get("page") ?? "/";
  query.delete("page");
  const fragment = new URLSearchParams(location.hash.slice(1));
  return { path, query, fragment, unseen: history.state };
}

const atHome = () => currentPage().path === "/" && !currentPage().query.has("lesson");

/** Leaving the home page keeps the rules that loaded behind it. @param {string} url */
function go(url) {
  if (!atHome()) return location.assign(url);
  history.pushState(null, "", url);
  addEventListener("popstate", () => atHome() && location.reload(), true);
  dispatchEvent(new Event("screenchange"));
}

/** @param {string} path */
export const goTo = (path) => go(address(path));

/** @type {(path: string, unseen?: unknown) => void} */
export const replaceAddress = (path, unseen = history.state) =>
  history.replaceState(unseen, "", address(path));

/** @type {(path: string, unseen?: unknown) => void} */
export const pushAddress = (path, unseen) => history.pushState(unseen, "", address(path));

export const goBack = () => history.back();

/** @param {string} path */
export const openSocket = (path) => new Socket(withInks(withLanguage(path)));

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  // The home page names no colour, so it need not wait for the rules to learn the inks' names.
  // Nor does the catalogue, which must be here before the rules are told their language.
  const url =
    atHome() || path.startsWith("/api/words") ? withLanguage(path) : withInks(withLanguage(path));
  const { pathname, searchParams } = new URL(url, files);
  if (WRITTEN.test(pathname) && [...searchParams.keys()].every((key) => key === "lang")) {
    const file = new URL(`${searchParams.get("lang") ?? "en"}${pathname}.json`, files);
    const response = await fetch(file).catch(() => null);
    // On a first visit, the page's own files go ahead of the rules.
    if (pathname === "/api/games") setTimeout(start, navigator.serviceWorker?.controller ? 0 : 300);
    if (response?.ok) return response.json();
    throw new Refusal(_("This page did not load. Please reload it."), 0);
  }
  const { status, text } = await ask(url, body);
  if (!status) throw new Refusal(_("This page did not load. Please reload it."), 0);
  const answer = JSON.parse(text);
  if (status >= 400) throw new Refusal(answer.message, status);
  return answer;
}

export const takeAhead = () => undefined;

export const requestFile = request;

/** @type {(token: string, path: string, body?: object) => Promise<any>} */
export const requestAs = (_token, path, body) => request(path, body);

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
  if (!link || !plain || !atHome() || link.pathname !== location.pathname) return;
  if (link.search === location.search) return;
  event.preventDefault();
  go(link.href);
});
