// The static site's print page: the standard kits, ready made.

import { _ } from "../language/language.js";
import { address, request } from "../transport.js";
import { h } from "../ui/dom.js";
import { heading, page, show } from "../ui/screen.js";

/** @param {{title: string, a4: string, letter: string}} kit */
function row({ title, a4, letter }) {
  /** @type {(action: string, path: string) => import("../ui/dom.js").Child} */
  const link = (action, path) =>
    h(
      "a.button",
      { href: address(path), "aria-label": _("{action}: {title}", { action, title }) },
      action,
    );
  return h(
    "li.panel.offline-kit",
    null,
    h("b", null, title),
    link("A4", a4),
    link("Letter", letter),
  );
}

export async function openPrint() {
  const kits = await request("/api/kits");
  show(() =>
    page(
      { key: "kits", title: _("Print") },
      heading(_("Print")),
      h("ul.bare.stack", null, kits.map(row)),
      h("p.soft", null, _("For worksheets, class packs and other kits, install Tercet itself.")),
    ),
  );
}
