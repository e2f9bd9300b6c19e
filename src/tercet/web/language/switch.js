// The globe that changes this device's language. Each language is named in its own words.

import { currentPage, replaceAddress } from "../transport.js";
import { button, h, handler } from "../ui/dom.js";
import { _, languageCode, languages, rememberLanguage } from "./language.js";

const GLOBE = `<svg viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.7">
<circle cx="12" cy="12" r="10"/><ellipse cx="12" cy="12" rx="4.5" ry="10"/>
<path d="M2.7 8.5h18.6M2.7 15.5h18.6"/></svg>`;

let open = false;
const close = handler(() => (open = false));

/** Show this page again, in another language. @param {string} code */
function choose(code) {
  rememberLanguage(code);
  const { path, query } = currentPage();
  query.delete("lang");
  replaceAddress(`${path}${String(query) && "?"}${query}${location.hash}`);
  location.reload();
}

export function languageSwitch() {
  if (languages().length < 2) return null;
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function onkeydown(event) {
    if (!open || event.key !== "Escape") return;
    event.stopPropagation();
    event.currentTarget.querySelector("button")?.focus();
    open = false;
  }
  /** @param {HTMLElement} element */
  function mounted(element) {
    /** @param {Event} event */
    function leave({ target, type }) {
      if (!element.isConnected) removeEventListener(type, leave);
      else if (open && !element.contains(/** @type {Node} */ (target))) close();
    }
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave);
  }
  const choices = languages().map(([code, name]) =>
    button(name, () => choose(code), {
      class: "quiet",
      lang: code,
      translate: "no",
      "aria-current": code === languageCode(),
    }),
  );
  return h(
    "div.languages",
    { onkeydown, mounted },
    button(h("span", { svg: GLOBE, "aria-hidden": true }), () => (open = !open), {
      class: "quiet",
      title: _("Language"),
      "aria-label": _("Language"),
      "aria-expanded": open,
    }),
    open && h("div.panel", choices),
  );
}
