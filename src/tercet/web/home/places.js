// The other screens, grouped by what a person came to do.

import { _, N_ } from "../language/language.js";
import { hasServer } from "../transport.js";
import { h } from "../ui/dom.js";
import { link } from "../ui/parts.js";

/** Under each purpose: an address, a name what it is for, and any less on the static site. */
const PURPOSES = {
  [N_("Get better")]: [
    ["/practice", N_("Practice"), N_("Quick drills")],
    ["/progress", N_("Progress"), N_("Your times and streak")],
  ],
  [N_("Lead a group")]: [
    ["/class", N_("A class"), N_("Every group on one screen")],
    ["/board", N_("Board"), N_("Large cards for a projector")],
  ],
  [N_("Make cards")]: [
    ["/print", N_("Print"), N_("Kits, keys and worksheets"), N_("Ready-made kits")],
    ["/design", N_("Design a deck"), N_("Your own pictures and words")],
  ],
};
const NEED_A_SERVER = ["/class", "/design"];

export function places() {
  const groups = Object.entries(PURPOSES).map(([purpose, screens]) => {
    const links = screens
      .filter(([path]) => hasServer || !NEED_A_SERVER.includes(path))
      .map(([path, name, use, onSite = use]) =>
        link([h("b", _(name)), " ", h("small", _(hasServer ? use : onSite))], path),
      );
    return h("section.upright", h("h2", _(purpose)), h("div.answers.filling", links));
  });
  return h("nav.tiles.places", groups);
}
