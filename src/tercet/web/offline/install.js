// How to get Tercet itself from the static site, which carries its wheel.

import { _ } from "../language/language.js";
import { h } from "../ui/dom.js";
import { fold } from "../ui/parts.js";

/** @param {string} name */
const built = (name) =>
  document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

/** @param {string} reason */
export function howToInstall(reason) {
  const commands = [`pipx install ${new URL(built("wheel"), location.href)}`, "tercet serve"];
  return fold(
    reason,
    h(
      "div.stack.tight.offline-install",
      built("releases") && h("p", h("a", { href: built("releases") }, _("Download for Windows"))),
      h("p", _("On a computer with Python and pipx, run:")),
      commands.map((command) => h("code", { dir: "ltr", translate: "no" }, command)),
    ),
  );
}
