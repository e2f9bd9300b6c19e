// The globe that changes this device's language. Each language is named in its own words.

import { icon } from "../cards/icons.js";
import { currentPage, replaceAddress, request } from "../transport.js";
import { button, h, handler } from "../ui/dom.js";
import { reveal } from "../ui/parts.js";
import { _, languageCode, languages, rememberLanguage } from "./language.js";

let open = false;
/** The language that was chosen and could not be had. */
let missing = "";

function toggle() {
  open = !open;
  missing = "";
}

for (const type of ["pointerdown", "focusin"]) {
  addEventListener(type, ({ target }) => {
    if (open && !(/** @type {Element} */ (target).closest?.(".languages"))) handler(toggle)();
  });
}

/** Show this page again in another language, once that is known to be within reach. @param {string} code */
async function choose(code) {
  missing = (await request(`/api/words?lang=${code}`).catch(() => null)) ? "" : code;
  if (missing) return;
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
    toggle();
  }
  const problem = _("That language did not load. Check your connection and try again.");
  const choices = languages().map(([code, name]) => {
    const props = { lang: code, translate: "no", "aria-current": code === languageCode() };
    return [
      button(name, () => choose(code), { class: "quiet", ...props }),
      code === missing && h("small.problem", { role: "alert", mounted: reveal }, problem),
    ];
  });
  const named = { title: _("Language"), "aria-label": _("Language"), "aria-expanded": open };
  const globe = button(icon("globe"), toggle, { class: "quiet", ...named });
  return h("div.languages", { onkeydown }, globe, open && h("div.panel", choices));
}
