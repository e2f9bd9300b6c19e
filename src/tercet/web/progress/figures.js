// From past games to the numbers that are charted.

import { numeral } from "../language/formats.js";
import { _, locale } from "../language/language.js";
/** @typedef {{label: string, at: number, games: Past[]}} Period `at` runs from 0 to 1. */
/** @typedef {(games: Past[]) => number | undefined} Measure Undefined if those games do not say. */
import { daysAfter } from "../storage/daily.js";
import { bests, kindsIn } from "../storage/history.js";

const DAY_MS = 86_400_000;
const MOST_DAYS = 21;
const MOST_WEEKS = 52;

/** @type {<T>(items: T[], key: (item: T) => string) => [string, T[]][]} */
function grouped(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(key(item))) groups.set(key(item), []);
    groups.get(key(item)).push(item);
  }
  return [...groups];
}

/** Rivals take the easy sets, so a game against them is not like one alone. @param {Past} game */
export const withOthers = ({ won }) => won !== undefined;

/** Games that may be compared, the last played first. A circle is in none. @param {Past[]} games */
export const likes = (games) =>
  grouped(
    games.filter(({ like }) => like),
    (game) => `${game.like}${withOthers(game) ? " +" : ""}`,
  );

/** @type {(games: Past[], name: "sets" | "seconds" | "wrong") => number} */
const sum = (games, name) => games.reduce((total, game) => total + (game.figures?.[name] ?? 0), 0);

/** @type {(part: number, whole: number) => number | undefined} */
const ratio = (part, whole) => (whole > 0 ? part / whole : undefined);

/** Those played against an unbroken clock, unaided and on new cards. @param {Past[]} games */
export const fairlyTimed = (games) =>
  games.filter(
    ({ seconds, helped, repeat, interrupted }) =>
      seconds !== undefined && !helped && !repeat && !interrupted,
  );

/** @type {(games: Past[], kind?: number) => number | undefined} */
export function timePerSet(games, kind) {
  const timed = fairlyTimed(games);
  if (!kind) return ratio(sum(timed, "seconds"), sum(timed, "sets"));
  const { seconds = 0, found = 0 } = kindsIn(timed)[kind - 1] ?? {};
  return ratio(seconds, found);
}

/** A time, or in games of fixed length a score. @type {Measure} */
export function bestMark(games) {
  const [best] = bests(games);
  return best && (best.points ?? best.seconds);
}

/** @type {Measure} */
export const wrongPerGame = (games) =>
  ratio(sum(games, "wrong"), games.filter(({ figures }) => figures).length);

/** On a shared screen nobody knows whose win it was, and an abandoned game had none. @type {Measure} */
export function shareWon(games) {
  const own = games.filter(
    (game) => withOthers(game) && game.seat !== undefined && game.cut !== "abandoned",
  );
  return ratio(own.filter(({ won }) => won).length, own.length);
}

/** @param {string} date */
const monday = (date) => daysAfter(date, -((new Date(`${date}T12:00`).getDay() + 6) % 7));

/**
 * The games by month, week or day, or one by one: whichever gives a chart enough points to read.
 * @param {Past[]} newestFirst
 * @returns {{unit: string, periods: Period[]}}
 */
export function overTime(newestFirst) {
  const games = [...newestFirst].reverse();
  const dates = [...new Set(games.map(({ date }) => date))].sort();
  if (dates.length < 3 && games.length <= MOST_WEEKS) {
    const periods = games.map((game, i) => ({
      label: numeral(i + 1),
      at: ratio(i, games.length - 1) ?? 0.5,
      games: [game],
    }));
    return { unit: _("Game"), periods };
  }
  const days = (Date.parse(dates[dates.length - 1]) - Date.parse(dates[0])) / DAY_MS;
  const monthly = days > 7 * MOST_WEEKS;
  let [unit, start] = [_("Day"), (/** @type {string} */ date) => date];
  if (days > MOST_DAYS) [unit, start] = [_("Week"), monday];
  if (monthly) [unit, start] = [_("Month"), (date) => `${date.slice(0, 8)}01`];
  const groups = grouped(games, ({ date }) => start(date)).sort(([a], [b]) => a.localeCompare(b));
  const [first, last] = [groups[0], groups[groups.length - 1]].map(([date]) => Date.parse(date));
  const format = new Intl.DateTimeFormat(locale(), {
    month: "short",
    [monthly ? "year" : "day"]: "numeric",
  });
  const periods = groups.map(([date, games]) => ({
    label: format.format(new Date(`${date}T12:00`)),
    at: ratio(Date.parse(date) - first, last - first) ?? 0.5,
    games,
  }));
  return { unit, periods };
}
