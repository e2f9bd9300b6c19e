// The one screen on show: drawing it again after any change, and the frame that most screens share.
// Handlers draw by themselves, so `redraw` is for news from elsewhere: a socket, a timer, a reply.

import { codeIn } from "../language/formats.js";
import { _ } from "../language/language.js";
import { languageSwitch } from "../language/switch.js";
import { Refusal } from "../refusal.js";
import { address, goTo, hasServer, request } from "../transport.js";
import { attempt } from "./attempt.js";
import { afterEachHandler, h, render, submitted } from "./dom.js";
import { textBox } from "./parts.js";

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {() => Child} */
let describe = () => null;
let drawing = false;

/** @param {() => Child} screen Called for each drawing. */
export function show(screen) {
  document.getElementById("opening")?.remove();
  describe = screen;
  redraw();
}

/** Draw the screen as things now are. If that removes the focused element, focus finds a home. */
export function redraw() {
  // Moving or removing a focused field runs its handlers in the middle of a drawing.
  if (drawing) return queueMicrotask(redraw);
  const focused = document.activeElement;
  const region = focused?.closest("[data-region]");
  drawing = true;
  try {
    render(root, describe());
  } finally {
    drawing = false;
  }
  if (!focused || focused.isConnected) return;
  const home = region?.isConnected && region.querySelector("[data-home]");
  const next = home || root.querySelector("[data-home]") || root.querySelector("h1");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

afterEachHandler(redraw);

/** Draw again whenever what it observes is shown at a new size. @param {(size: DOMRect) => unknown} note */
export const sizeObserver = (note) =>
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0) return;
    note(contentRect);
    // Drawing here could resize what is being observed, which browsers report as an error.
    requestAnimationFrame(redraw);
  });

/** Add a stylesheet, which lasts as long as this screen. @param {string} path From the top folder. */
export function loadStyles(path) {
  const href = new URL(`../${path}`, import.meta.url).href;
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    link.className = "of-screen";
    document.body.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Draw, and then move the focus to what may be new. @param {string} selector */
export function focusOn(selector) {
  redraw();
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
    h(
      "header.page.masthead.row.apart",
      h("a.wordmark.beside", { href: address("/") }, "Tercet"),
      corner,
      languageSwitch(),
    ),
    h("main.page.stack.loose", { class: key }, ...content),
  );
}

/** @param {string} title */
export function setTitle(title) {
  const whole = title ? _("{title} · Tercet", { title }) : "Tercet";
  if (document.title !== whole) document.title = whole;
}

/** The page of the room or the class that has this code. @param {string} code */
async function pageFor(code) {
  try {
    return `/r/${(await request(`/api/rooms/${code}`)).code}`;
  } catch (error) {
    const door = await request(`/api/classes/${code}/door`).catch(() => Promise.reject(error));
    return `/c/${door.code}`;
  }
}

/** A box for a room's code, which keeps its own complaint. It gives what draws it. */
export function newCodeForm() {
  let problem = "";
  /** @param {string} typed */
  async function enter(typed) {
    const [, deal] = typed.split("#deal=");
    if (deal || /[?&]race=/.test(typed)) return goTo(deal ? `/race#deal=${deal}` : "/r/0?race=1");
    const code = codeIn(typed);
    problem = await attempt(async () => {
      if (!code) throw new Refusal(_("A room code is eight digits, such as 1234 5678."), 400);
      goTo(await pageFor(code));
    });
  }
  return () =>
    h(
      "form.code-form",
      { onsubmit: submitted(({ code }) => enter(code)) },
      textBox(_("Room code"), { name: "code", inputmode: "numeric", "aria-invalid": !!problem }),
      h("button", _("Join")),
      problem && h("p.problem", problem),
    );
}

/** @param {string} message Why there is nothing to show. */
export function deadEnd(message) {
  const codeForm = newCodeForm();
  show(() =>
    page(
      { key: "dead-end", title: _("Nothing here") },
      h("div.stack", heading(_("Nothing here")), h("p", message)),
      hasServer && codeForm(),
      h("p", h("a", { href: address("/") }, _("Start a new game"))),
    ),
  );
}

/**
 * Say why a screen could not be opened. A fault in the page still reaches the console.
 * @param {unknown} error
 */
export function failed(error) {
  deadEnd(
    error instanceof Refusal ? error.message : _("This page did not load. Please reload it."),
  );
  if (!(error instanceof Refusal)) throw error;
}
