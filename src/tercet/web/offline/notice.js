// What only the static site has to say: that the rules are loading, cannot run, or run elsewhere.

import { _ } from "../language/language.js";
import { button, h, render } from "../ui/dom.js";

const place = document.body.appendChild(document.createElement("div"));
const bytes = document.querySelector('meta[name="rules-bytes"]')?.getAttribute("content");

/** @type {(message: string, action: string) => Child} */
const stop = (message, action) =>
  h(
    "div.veil.offline-stop",
    { role: "alert" },
    h(
      "div.panel.stack",
      h("p", message),
      button(action, () => location.reload(), { class: "primary" }),
    ),
  );

/** Other files may go on arriving after one has failed. */
let failed = false;

export const notice = {
  /** @param {number} value Bytes so far. */
  loading(value) {
    if (failed) return;
    const bar = h("progress.filling", { max: bytes, value });
    render(place, h("label.offline-loading.beside", _("Loading the rules…"), bar));
  },
  failed() {
    failed = true;
    const message = _("The rules did not load. Check your connection, or use a newer browser.");
    render(place, stop(message, _("Try again")));
  },
  elsewhere: () => render(place, stop(_("This game is open in another tab."), _("Play here"))),
  clear: () => failed || render(place, null),
};
