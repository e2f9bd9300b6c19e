// The static site's print page: the standard kits, ready made.

import { kitList } from "../home/ready-made.js";
import { _ } from "../language/language.js";
import { request } from "../transport.js";
import { heading, page, show } from "../ui/screen.js";
import { howToInstall } from "./install.js";

export async function openPrint() {
  const kits = await request("/api/kits");
  show(() =>
    page(
      { key: "kits", title: _("Print") },
      heading(_("Print")),
      kitList(kits),
      howToInstall(_("For worksheets, class packs and other kits, install Tercet itself.")),
    ),
  );
}
