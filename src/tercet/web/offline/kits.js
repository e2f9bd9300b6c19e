// The static site's print page: the standard kits, ready made.

import { _ } from "../language/language.js";
import { request } from "../transport.js";
import { h } from "../ui/dom.js";
import { link } from "../ui/parts.js";
import { heading, page, show } from "../ui/screen.js";

/** @param {{title: string, a4: string, letter: string}} kit */
function row({ title, a4, letter }) {
  /** @type {(action: string, path: string) => Child} */
  const paper = (action, path) =>
    link(action, path, {
      class: "button",
      "aria-label": _("{action}: {title}", { action, title }),
    });
  return h("li.panel.row", h("b.filling", title), paper("A4", a4), paper("Letter", letter));
}

export async function openPrint() {
  const kits = await request("/api/kits");
  show(() =>
    page(
      { key: "kits", title: _("Print") },
      heading(_("Print")),
      h("ul.bare.stack", kits.map(row)),
      h("p.soft", _("For worksheets, class packs and other kits, install Tercet itself.")),
    ),
  );
}
