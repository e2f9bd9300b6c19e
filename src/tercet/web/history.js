// Past games and best times, kept in this browser alone.

/** @import {Past} from "./memory.js" */
/** @import {Guide, View} from "./protocol.js" */
import { _ } from "./language.js";
import { recall, remember } from "./memory.js";
import { today } from "./words.js";

const MOST_GAMES = 100;

/**
 * The fastest game of each contest.
 * @param {Past[]} games Newest first.
 */
export function bests(games) {
  /** @type {Map<string, Past>} */
  const best = new Map();
  for (const game of games) {
    if (!game.contest) continue;
    const record = best.get(game.contest)?.seconds ?? Infinity;
    if (Number(game.seconds) <= record) best.set(game.contest, game);
  }
  return [...best.values()];
}

/**
 * Keep a finished game. A time counts when one person played it out, timed and without a hint.
 * @param {string} code
 * @param {Guide} guide
 * @param {View} view
 */
export function keepGame(code, guide, view) {
  const { round, options, hinted } = view;
  const title = options.date
    ? _("{title}, {date}", { title: guide.title, date: String(options.date) })
    : guide.title;
  /** @type {Past} */
  const game = { code, round, title, date: today() };
  if (!guide.traits.scored) game.found = view.found;
  else {
    const alone = view.players.filter((player) => !player.gone || player.score).length === 1;
    Object.assign(game, { result: view.result, hinted });
    if (options.timed) game.seconds = view.seconds;
    if (options.timed && alone && view.finished && !hinted) {
      game.contest = [view.game, options.table, options.sets, options.date].join(" ");
    }
  }
  const games = [game, ...recall("games")];
  const best = bests(games);
  remember(
    "games",
    games.filter((past, i) => i < MOST_GAMES || best.includes(past)),
  );
}
