// How games are offered to choose from: each one's picture, and the others under one heading.

import { hand, loadGame } from "../cards/cards.js";
import { _ } from "../language/language.js";
import { h } from "./dom.js";
import { redraw } from "./screen.js";

/** @type {Map<string, Game>} Those whose pictures have come. */
export const pictured = new Map();

/** @param {Listed[]} games */
export async function loadCovers(games) {
  const wanted = games.filter(({ id }) => !pictured.has(id));
  await Promise.allSettled(
    wanted.map(async ({ id }) => pictured.set(id, await loadGame(`/api/games/${id}`))),
  );
  redraw();
}

/** A match from a game's deck, spread as in a hand. @param {Game} [game] */
export const fan = (game) =>
  game && h("span.fan", { "aria-hidden": true }, hand(game.art, game.guide.cover));

/** The games behind the front door, whose pictures wait until it is opened. @type {(games: Listed[], drawn: Child) => Child} */
export const moreGames = (games, drawn) =>
  h(
    "details.more-games",
    { ontoggle: () => loadCovers(games) },
    h("summary", _("More games")),
    drawn,
  );
