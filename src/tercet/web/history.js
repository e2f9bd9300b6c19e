// Past games and best times, kept in this browser alone.

/** @import {Past} from "./memory.js" */
/** @import {Listed, View} from "./protocol.js" */
import { _ } from "./language.js";
import { noteStay, recall, remember, stayIn } from "./memory.js";
import { Refusal } from "./refusal.js";
import { request } from "./transport.js";
import { today } from "./words.js";

const MOST_GAMES = 100;
const MOST_CAUGHT_UP = 5;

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
 * Whether a game's time counts, and the best like it before it.
 * @type {(code: string, round: number) => {counts: boolean, best?: number}}
 */
export function standing(code, round) {
  const games = recall("games");
  const at = games.findIndex((past) => past.code === code && past.round === round);
  const contest = games[at]?.contest;
  const best = bests(games.slice(at + 1)).find((past) => past.contest === contest);
  return { counts: Boolean(contest), best: best?.seconds };
}

/**
 * Keep a finished game, once.
 * @param {string} code
 * @param {Listed} guide
 * @param {View} view
 */
function keepGame(code, guide, view, date = today()) {
  const { round, options, hinted } = view;
  if (stayIn(code).round === round) noteStay(code, { round: undefined });
  if (recall("games").some((past) => past.code === code && past.round === round)) return;
  const title = options.date
    ? _("{title}, {date}", { title: guide.title, date: String(options.date) })
    : guide.title;
  /** @type {Past} */
  const game = { code, round, title, date };
  if (!guide.traits.scored) game.found = view.found;
  else {
    Object.assign(game, { result: view.result, hinted });
    if (options.timed) game.seconds = view.seconds;
    if (view.timing?.counts) {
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

/** Keep the game that this browser was last playing in a room, if it is over. @param {string} code */
async function fetchEnding(code) {
  const { round, seen = Date.now() } = stayIn(code);
  try {
    const { game, view } = await request(`/api/rooms/${code}/games/${round}/result`);
    if (view.phase === "over") keepGame(code, game, view, today(new Date(seen)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 404 && stayIn(code).round === round) noteStay(code, { round: undefined });
  }
}

/** Keep the games that ended while this browser was away. */
export function catchUp() {
  const open = Object.entries(recall("rooms")).filter(([, { round }]) => round);
  open.sort(([, a], [, b]) => Number(b.seen) - Number(a.seen));
  return Promise.all(open.slice(0, MOST_CAUGHT_UP).map(([code]) => fetchEnding(code)));
}

/**
 * Note from each view of a room which game this browser is in, and keep it when it ends.
 * @type {(code: string, guide: Listed, view: View, seats: number[]) => void}
 */
export function followGames(code, guide, view, seats) {
  const noted = stayIn(code).round;
  const { phase, round } = view;
  if (noted && (noted !== round || phase === "lobby")) {
    fetchEnding(code);
    noteStay(code, { round: undefined });
  }
  const played = noted === round || seats.some((seat) => view.lineup.includes(seat));
  if (phase === "over" && played) keepGame(code, guide, view);
  if (phase === "playing" && seats.length > 0 && noted !== round) noteStay(code, { round });
}
