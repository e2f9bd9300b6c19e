// The one screen on show: drawing it again after any change, and the frame that most screens share.

/** @import {Child} from "./dom.js" */
import { Refusal, request, sentence } from "./api.js";
import { h, render, submitted } from "./dom.js";
import { announce } from "./voice.js";
import { codeIn } from "./words.js";

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {() => Child} */
let describe = () => null;

/** @param {() => Child} screen Called for each drawing. */
export function show(screen) {
  describe = screen;
  redraw();
}

/** Draw the screen as things now are. If that removes the focused element, focus finds a home. */
export function redraw() {
  const focused = document.activeElement;
  const region = focused?.closest("[data-region]");
  render(root, describe());
  if (!focused || focused.isConnected) return;
  const home = region?.isConnected && region.querySelector("[data-home]");
  const next = home || root.querySelector("[data-home]") || root.querySelector("h1");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {string} selector */
export function focusOn(selector) {
  const target = root.querySelector(selector);
  if (target instanceof HTMLElement) target.focus();
}

/** @type {(text: Child, level?: string) => Child} */
export const heading = (text, level = "h1") => h(level, { tabindex: -1, "data-home": true }, text);

/**
 * An ordinary scrolling page under the wordmark.
 * @param {{key: string, title: string, corner?: Child}} about `corner` goes opposite the wordmark.
 * @param {Child[]} content
 */
export function page({ key, title, corner }, ...content) {
  setTitle(title);
  return h(
    "div",
    { key, mounted: () => scrollTo(0, 0) },
    h("header.page.masthead", null, h("a.wordmark", { href: "/" }, "Tercet"), corner),
    h("main.page.stack.loose", { class: key }, ...content),
  );
}

/** @param {string} title */
export function setTitle(title) {
  const whole = title ? `${title} · Tercet` : "Tercet";
  if (document.title !== whole) document.title = whole;
}

let codeProblem = "";

/** @param {string} typed */
async function enter(typed) {
  const code = codeIn(typed);
  try {
    if (code) return location.assign(`/r/${(await request(`/api/rooms/${code}`)).code}`);
    codeProblem = "A room code is eight digits, such as 1234 5678.";
  } catch (error) {
    codeProblem = sentence(error);
  }
  announce(codeProblem);
  redraw();
}

export function codeForm() {
  return h(
    "form.code-form",
    { onsubmit: submitted(({ code }) => enter(code)) },
    h("input", {
      name: "code",
      "aria-label": "Room code",
      "aria-invalid": Boolean(codeProblem),
      placeholder: "Room code",
      inputmode: "numeric",
      autocomplete: "off",
    }),
    h("button", null, "Join"),
    codeProblem && h("p.problem", null, codeProblem),
  );
}

/** @param {string} message Why there is nothing to show. */
export function deadEnd(message) {
  show(() =>
    page(
      { key: "dead-end", title: "Nothing here" },
      h("div.stack", null, heading("Nothing here"), h("p", null, message)),
      codeForm(),
      h("p", null, h("a", { href: "/" }, "Start a new game")),
    ),
  );
}

/**
 * Say why a screen could not be opened. A fault in the page still reaches the console.
 * @param {unknown} error
 */
export function failed(error) {
  deadEnd(error instanceof Refusal ? error.message : "This page did not load. Please reload it.");
  if (!(error instanceof Refusal)) throw error;
}
