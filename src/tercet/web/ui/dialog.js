// A small form over the page, which keeps the focus until it is closed.

import { _ } from "../language/language.js";
/** @import {Child} from "./dom.js" */
import { button, h } from "./dom.js";

/**
 * Whoever opens it moves the focus to `.dialog h2`, and back again afterwards.
 * @type {(title: string, close: () => void, ...content: Child[]) => Child}
 */
export function dialog(title, close, ...content) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    const box = /** @type {HTMLElement} */ (event.currentTarget);
    /** @type {HTMLElement[]} */
    const stops = Array.from(box.querySelectorAll("button, input, select, textarea"));
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    if (event.shiftKey ? at > 0 : at < stops.length - 1) return;
    event.preventDefault();
    stops[event.shiftKey ? stops.length - 1 : 0].focus();
  }
  return h(
    "div.veil",
    { tabindex: -1, onkeydown },
    h(
      "div.asking.stack.dialog",
      { role: "dialog", "aria-modal": true, "aria-label": title },
      h(
        "div.row.apart",
        null,
        h("h2", { tabindex: -1, dir: "auto" }, title),
        button(_("Close"), close, { class: "quiet" }),
      ),
      content,
    ),
  );
}
