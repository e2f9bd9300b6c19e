// The home page: choose a game, go back to one, or enter a room's code.

import { stopButton } from "../host.js";
import { _ } from "../language/language.js";
import { howToInstall } from "../offline/install.js";
import { catchUp, rewordGames } from "../storage/history.js";
import { hasServer, request } from "../transport.js";
import { h } from "../ui/dom.js";
import { loadCovers, moreGames, pictured } from "../ui/games.js";
import { heading, newCodeForm, page, redraw, show } from "../ui/screen.js";
import { settingsFold } from "../ui/settings.js";
import { pastGames } from "./past-games.js";
import { places } from "./places.js";
import { kitList } from "./ready-made.js";
import { openRooms, runningRoom, wayBack } from "./rooms.js";
import { byGroup, tiles } from "./tiles.js";

/** Set's credit, which the games that are dealt and scored as it is all carry. */
const credit = () =>
  [...pictured.values()].find(({ guide: { traits } }) => traits.scored && !traits.fixed_table)
    ?.guide.credit;

export async function openHome() {
  /** @type {[Listed[], Address | null | undefined, () => Child]} */
  const [games, running, drawOpenRooms] = await Promise.all([
    request("/api/games"),
    runningRoom(),
    openRooms(),
  ]);
  const first = [...games.filter((g) => !g.more && !g.daily), ...games.filter((g) => g.daily)];
  const more = byGroup(games.filter((game) => !first.includes(game)));
  const codeForm = newCodeForm();
  /** @type {Parameters<typeof kitList>[0]} */
  let kits = [];
  const ontoggle = async () => (kits = await request("/api/kits"));
  show(() =>
    page(
      { key: "home", title: "", corner: hasServer && codeForm() },
      running && wayBack(running),
      h(
        "div.stack.tight.hero",
        heading(_("All the same, or all different.")),
        h("p.soft", _("Find three cards that match. Play together or alone, here or on paper.")),
      ),
      drawOpenRooms(),
      tiles(first),
      moreGames(more, tiles(more)),
      places(),
      h(
        "div.ruled",
        h("details", { ontoggle }, h("summary", _("Ready-made kits")), kitList(kits)),
        pastGames(),
        settingsFold(),
        !hasServer &&
          howToInstall(_("To play on several devices or with a class, install Tercet itself.")),
      ),
      h("div.row.apart", h("small", credit()), stopButton()),
    ),
  );
  await Promise.all([loadCovers(first), catchUp().then(redraw).then(rewordGames)]);
}
