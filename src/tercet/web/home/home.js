// The home page: choose a game, go back to one, or enter a room's code.

import { stopButton } from "../host.js";
import { _, N_ } from "../language/language.js";
import { howToInstall } from "../offline/install.js";
import { catchUp, rewordGames } from "../storage/history.js";
import { address, hasServer, request } from "../transport.js";
import { h } from "../ui/dom.js";
import { heading, newCodeForm, page, redraw, show } from "../ui/screen.js";
import { settingsFold } from "../ui/settings.js";
import { PastGames } from "./past-games.js";
import { kitList } from "./ready-made.js";
import { openRooms, runningRoom, wayBack } from "./rooms.js";
import { moreGames, Tiles } from "./tiles.js";

/** The other screens: an address, a name and what it is for. */
const PLACES = [
  // One a line.
  ["/class", N_("A class"), N_("Every group on one screen")],
  ["/board", N_("Board"), N_("Large cards for a projector")],
  ["/practice", N_("Practice"), N_("Quick drills")],
  ["/progress", N_("Progress"), N_("Your times and streak")],
  ["/design", N_("Design a deck"), N_("Your own pictures and words")],
  ["/print", N_("Print"), N_("Kits, keys and worksheets")],
];

const NEED_A_SERVER = ["/class", "/design"];

function places() {
  const here = PLACES.filter(([path]) => hasServer || !NEED_A_SERVER.includes(path));
  const links = here.map(([path, name, purpose]) =>
    h("a.panel", { href: address(path) }, h("b", _(name)), " ", h("small", _(purpose))),
  );
  return h("nav.tiled", links);
}

export async function openHome() {
  /** @type {[Listed[], Address | null | undefined, () => Child]} */
  const [games, running, drawOpenRooms] = await Promise.all([
    request("/api/games"),
    runningRoom(),
    openRooms(),
  ]);
  const first = [...games.filter((g) => !g.more && !g.daily), ...games.filter((g) => g.daily)];
  const more = games.filter((game) => !first.includes(game));
  const tiles = new Tiles();
  const codeForm = newCodeForm();
  const pastGames = new PastGames();
  /** @type {Parameters<typeof kitList>[0]} */
  let kits = [];
  const loadKits = async () => {
    kits = await request("/api/kits");
  };
  show(() =>
    page(
      { key: "home", title: "", corner: hasServer && codeForm() },
      running && wayBack(running),
      h(
        "div.stack.tight.hero",
        heading(_("All the same, or all different.")),
        h("p.soft", _("Find three cards that match. Play together or alone, here or on paper.")),
      ),
      tiles.draw(first),
      h(
        "details.ready-made",
        { ontoggle: loadKits },
        h("summary", _("Ready-made kits")),
        kitList(kits),
      ),
      moreGames(more, tiles),
      places(),
      drawOpenRooms(),
      h("div", pastGames.draw(), settingsFold()),
      hasServer
        ? h("p", stopButton())
        : howToInstall(_("To play on several devices or with a class, install Tercet itself.")),
      h("small.colophon", tiles.credit),
    ),
  );
  await Promise.all([
    tiles.loadPictures(first).then(redraw),
    catchUp().then(redraw).then(rewordGames),
  ]);
}
