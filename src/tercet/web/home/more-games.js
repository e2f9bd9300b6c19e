// The games behind the front door, in small groups. Only the first starts open.

import { listing } from "../language/formats.js";
import { _, N_ } from "../language/language.js";
/** @import {Tiles} from "./tiles.js" */
import { h } from "../ui/dom.js";

const GROUPS = {
  plain: N_("The same rule"),
  harder: N_("Harder"),
  "other-cards": N_("Other cards"),
};

/**
 * @param {Listed[]} games
 * @param {Tiles} tiles
 */
export function moreGames(games, tiles) {
  const groups = Object.entries(GROUPS)
    .map(([id, name]) => ({ id, name, members: games.filter(({ group }) => group === id) }))
    .filter(({ members }) => members.length > 0);
  const folds = groups.map(({ id, name, members }, i) =>
    h(
      "details.game-group",
      {
        key: id,
        mounted: (/** @type {HTMLDetailsElement} */ fold) => (fold.open = i === 0),
        ontoggle: i > 0 ? () => tiles.loadPictures(members) : null,
      },
      h("summary", h("b", _(name)), " ", h("small", listing(members.map(({ title }) => title)))),
      tiles.draw(members),
    ),
  );
  return (
    groups.length > 0 &&
    h(
      "details.more-games",
      { ontoggle: () => tiles.loadPictures(groups[0].members) },
      h("summary", _("More games")),
      folds,
    )
  );
}
