// Past games and best times, kept in this browser alone.

import { stopwatch, today } from "../language/formats.js";
import { languageCode, ngettext } from "../language/language.js";
import { refusalOf } from "../refusal.js";
import { request } from "../transport.js";
import { redraw } from "../ui/screen.js";
/** @import {Figures} from "./memory.js" */
import { noteAttempt } from "./daily.js";
import { noteStay, recall, remember, stayIn } from "./memory.js";

const MOST_GAMES = 2000;
export const MOST_TABLES = 200;
const MOST_CAUGHT_UP = 5;
const RECENT = 30;
const PACED_GAMES = 5;
/** In seconds for a set: what is guessed of a newcomer, and what a rival can be given. */
const [FIRST_PACE, QUICKEST_PACE, SLOWEST_PACE] = [30, 2, 600];
export const MOST_LISTED = 100;
/** The server counts a room that has gone as a wrong guess at a code. */
const MOST_MISSES = 3;

/** @param {{code: string, round: number}} game */
export const idOf = ({ code, round }) => `${code}/${round}`;

/** A game's title, with the options that make it harder or easier. @param {Past} game */
export const nameOf = ({ title, labels = [] }) => [title, ...labels].join(" · ");

/** @typedef {Pick<Past, "points" | "seconds">} Mark What a game alone is judged by. */

/** Lower is better: a time, or for a game of fixed length its score. @param {Mark} game */
export const rankOf = ({ points, seconds }) => (points === undefined ? Number(seconds) : -points);

/** The same in words. @param {Mark} game */
export const markOf = ({ points, seconds }) =>
  points === undefined ? stopwatch(Number(seconds)) : ngettext("{n} point", "{n} points", points);

/**
 * The best game of each like.
 * @param {Past[]} games Newest first.
 */
export function bests(games) {
  /** @type {Map<unknown, Past>} */
  const best = new Map();
  for (const game of games.filter(({ counts }) => counts)) {
    if (rankOf(game) <= rankOf(best.get(game.like) ?? game)) best.set(game.like, game);
  }
  return [...best.values()];
}

/**
 * A game as it was kept, the best like it before it if it counts, and whether any scored game came before.
 * @type {(code: string, round: number) => Partial<Past> & {best?: Past, practised: boolean}}
 */
export function standing(code, round) {
  const games = recall("games");
  const at = games.findIndex((past) => past.code === code && past.round === round);
  const [game, earlier] = [games[at], games.slice(at + 1)];
  const best = bests(earlier).find((past) => game?.counts && past.like === game.like);
  return { ...game, best, practised: earlier.some(({ like }) => like) };
}

/**
 * For each kind of set, how often it was `there` and was then `taken` by this player, over the games
 * that say; and how many she `found` in all, in how many `seconds`.
 * @param {Past[]} games
 */
export function kindsIn(games) {
  /** @type {{kind: number, there: number, taken: number, found: number, seconds: number}[]} */
  const sums = [];
  for (const { figures } of games) {
    for (const [i, [there, taken, seconds]] of (figures?.kinds ?? []).entries()) {
      sums[i] ??= { kind: i + 1, there: 0, taken: 0, found: 0, seconds: 0 };
      sums[i].there += there;
      sums[i].taken += there && taken;
      sums[i].found += taken;
      sums[i].seconds += seconds;
    }
  }
  return sums;
}

/** The same, over recent games by the plain rule with so many features. @param {number} features */
export function kindsOf(features) {
  const alike = recall("games").filter(
    ({ figures, hinted, repeat }) =>
      figures?.plain && figures.kinds.length === features && !hinted && !repeat,
  );
  return kindsIn(alike.slice(0, RECENT));
}

/**
 * The mean seconds that this player has lately needed for a set in a game. She was searching while
 * others took theirs, so that time counts too. Until she has taken a few, a guess counts as one.
 * @param {string} id
 */
export function recentPace(id) {
  const recent = recall("games")
    .filter(({ like, figures, seconds }) => like?.split(" ")[0] === id && figures && seconds)
    .slice(0, PACED_GAMES);
  const sets = recent.reduce((sum, { figures }) => sum + Number(figures?.sets), 0);
  const seconds = recent.reduce((sum, game) => sum + Number(game.seconds), 0);
  const pace = sets < PACED_GAMES ? (seconds + FIRST_PACE) / (sets + 1) : seconds / sets;
  return Math.min(SLOWEST_PACE, Math.max(QUICKEST_PACE, Math.round(10 * pace) / 10));
}

/** Store the newest games, and any older one that holds a best time. @param {Past[]} games */
export function storeGames(games) {
  const best = bests(games);
  return remember(
    "games",
    games.filter((past, i) => i < MOST_GAMES || best.includes(past)),
  );
}

/** @type {(review: Review, seat: number) => Figures} */
function figuresOf({ moves, kinds, wrong, drills }, seat) {
  const own = moves.filter((move) => move.seat === seat);
  const spent = (/** @type {typeof moves} */ some) =>
    Math.round(10 * some.reduce((sum, move) => sum + move.seconds, 0)) / 10;
  return {
    sets: own.length,
    seconds: spent(own),
    times: own.map(({ seconds }) => seconds),
    wrong: wrong[seat],
    plain: drills,
    kinds: kinds[seat].map(({ kind, there, taken }) => [
      there,
      taken,
      spent(own.filter(({ sets }) => sets[0].kind === kind)),
    ]),
  };
}

/**
 * A game's result or review. Null if its room has gone, and undefined if the server is away.
 * @type {(game: {code: string, round?: number}, part: string) => Promise<any>}
 */
const askAfter = ({ code, round }, part) =>
  request(`/api/rooms/${code}/games/${round}/${part}`).catch((error) =>
    refusalOf(error).status === 404 ? null : undefined,
  );

/** @type {(game: Past, change: Partial<Past>) => unknown} */
const amend = (game, change) =>
  storeGames(
    recall("games").map((old) => (idOf(old) === idOf(game) ? { ...old, ...change } : old)),
  );

/** Add a game's figures from its review. A server that is away is asked again later. @param {Past} game */
async function fetchFigures(game) {
  const review = await askAfter(game, "review");
  if (review === undefined) return;
  amend(game, { figures: review ? figuresOf(review, game.seat ?? 0) : undefined });
}

/**
 * After a change of language, fetch the listed games' words again, one at a time and newest first.
 * A game whose room has gone keeps the words that it has.
 */
export async function rewordGames() {
  const lang = languageCode();
  let misses = 0;
  for (const past of recall("games").slice(0, MOST_LISTED)) {
    if ((past.lang ?? "en") === lang || misses === MOST_MISSES) continue;
    const ending = await askAfter(past, "result");
    if (ending === undefined) return;
    if (!ending) misses += 1;
    const { game = past, view } = ending ?? {};
    const scored = game.traits?.scored && { result: view.result, labels: view.timing?.labels };
    amend(past, { title: game.title, ...scored, lang });
    redraw();
  }
}

/**
 * Keep a finished game, once.
 * @param {string} code
 * @param {Listed} guide
 * @param {View & Partial<Omit<ScoredView, "players">> & Pick<Past, "found">} view
 * @param {number[]} seats This browser's.
 */
async function keepGame(code, guide, view, seats, at = Date.now()) {
  const { round, options, timing, lineup, winners = [] } = view;
  const hinted = view.hinted || view.aided;
  const stay = stayIn(code);
  if (stay.round === round) noteStay(code, { round: undefined });
  const games = recall("games");
  /** @type {Past} */
  const game = {
    code,
    round,
    title: guide.title,
    date: today(new Date(at)),
    at,
    lang: languageCode(),
  };
  if (games.some((past) => idOf(past) === idOf(game))) return;
  if (!timing) return void storeGames([{ ...game, found: view.found }, ...games]);
  const { key: like, labels, deal } = timing;
  const retried = guide.daily && !noteAttempt(idOf(game), view, at);
  const repeat = retried || stay.repeat === round || games.some((past) => past.deal === deal);
  const [counts, helped] = [timing.counts && !repeat, hinted || view.asked_for_more];
  Object.assign(game, { result: view.result, hinted, helped, like, labels, deal, repeat, counts });
  if (!view.finished) game.cut = view.why;
  if (view.interrupted) game.interrupted = true;
  if (guide.daily) game.puzzle = String(options.date);
  if (options.timed || options.seconds) game.seconds = view.seconds;
  const [{ score }] = lineup.map((seat) => /** @type {ScoredPlayer} */ (view.players[seat]));
  if (options.seconds && lineup.length === 1) game.points = Number(score);
  const [seat, ...sharing] = seats.filter((seat) => lineup.includes(seat));
  const personal = seat !== undefined && sharing.length === 0;
  if (personal) Object.assign(game, { seat, figures: null });
  const decided = winners.length === 1 && view.why !== "abandoned";
  if (lineup.length > 1) game.won = personal && decided && winners[0] === seat;
  storeGames([game, ...games].sort(newestFirst));
  if (personal) await fetchFigures(game);
}

/** @type {(a: Past, b: Past) => number} */
export const newestFirst = (a, b) =>
  a.at && b.at ? b.at - a.at : b.date.localeCompare(a.date) || (b.at ?? 0) - (a.at ?? 0);

/** Keep the game that this browser was last playing in a room, if it is over. @param {string} code */
async function fetchEnding(code) {
  const { round, seats = [], seen } = stayIn(code);
  const ending = await askAfter({ code, round }, "result");
  if (ending?.view.phase === "over") await keepGame(code, ending.game, ending.view, seats, seen);
  if (ending === null && stayIn(code).round === round) noteStay(code, { round: undefined });
}

/** Keep the games that ended while this browser was away, and the figures that it left without. */
export function catchUp() {
  const open = Object.entries(recall("rooms")).filter(([, { round }]) => round);
  open.sort(([, a], [, b]) => Number(b.seen) - Number(a.seen));
  const bare = recall("games").filter(({ figures }) => figures === null);
  return Promise.all([
    ...open.slice(0, MOST_CAUGHT_UP).map(([code]) => fetchEnding(code)),
    ...bare.slice(0, MOST_CAUGHT_UP).map(fetchFigures),
  ]);
}

/**
 * A deal that was only watched, or left unfinished, is known again by its first table.
 * @type {(code: string, guide: Listed, view: View) => void}
 */
function noteTable(code, guide, { round, table }) {
  if (stayIn(code).looked === round || !table.some(Boolean)) return;
  noteStay(code, { looked: round, ...(seeTable(guide, table) && { repeat: round }) });
}

/**
 * Remember a table, so that a later time on it does not count.
 * @type {(game: Listed, table: View["table"]) => boolean} Whether it was seen before.
 */
export function seeTable(game, table) {
  const cards = (game.traits.fixed_table ? [...table].sort() : table).join("");
  const tables = recall("tables");
  remember("tables", [...new Set([cards, ...tables])].slice(0, MOST_TABLES));
  return tables.includes(cards);
}

/**
 * Note from each view of a room which game this browser is in, and keep it when it ends.
 * @type {(code: string, guide: Listed, view: View, seats: number[]) => void}
 */
export function followGames(code, guide, view, seats) {
  const { round: noted, seats: held = [] } = stayIn(code);
  const { phase, round } = view;
  if (noted && (noted !== round || phase === "lobby")) {
    fetchEnding(code);
    noteStay(code, { round: undefined });
  }
  const own = [...new Set([...seats, ...(noted === round ? held : [])])];
  const played = noted === round || seats.some((seat) => view.lineup.includes(seat));
  if (phase === "over" && played) keepGame(code, guide, view, own).then(redraw);
  if (guide.traits.scored && (phase === "playing" || !played)) noteTable(code, guide, view);
  if (phase !== "playing") return;
  if (seats.length === 0 || (noted === round && own.length === held.length)) return;
  noteStay(code, { round, seats: own });
  if (guide.daily) noteAttempt(idOf({ code, round }), view);
}
