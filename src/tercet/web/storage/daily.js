// The daily puzzle's first attempts, and the streak that they make.

import { today } from "../language/formats.js";
/** @import {Attempt} from "./memory.js" */
import { ngettext } from "../language/language.js";
import { refusalOf } from "../refusal.js";
import { request } from "../transport.js";
import { recall, remember, stayIn } from "./memory.js";

/** @type {(date: string, days: number) => string} */
export function daysAfter(date, days) {
  const noon = new Date(`${date}T12:00`);
  noon.setDate(noon.getDate() + days);
  return today(noon);
}

/** @type {(game: string, date: unknown) => Attempt | undefined} */
export const firstAttempt = (game, date) => recall("dailies")[`${game} ${date}`];

/** The room in which this browser can still finish today's first attempt. @param {string} game */
export async function unfinishedRoom(game) {
  const { id = "", solved } = firstAttempt(game, today()) ?? {};
  const [code] = id.split("/");
  if (solved !== undefined || stayIn(code).tokens.length === 0) return null;
  try {
    return (await request(`/api/rooms/${code}`)).phase === "playing" ? code : null;
  } catch (error) {
    if (refusalOf(error).status === 404) return null;
    throw error;
  }
}

/**
 * An attempt is noted as it begins, so that leaving it and starting afresh gains nothing.
 * @type {(id: string, view: View & Partial<Omit<HuntView, "players">>, at?: number) => boolean} Whether it is the first.
 */
export function noteAttempt(
  id,
  { game, options, phase, finished, taken, sets_left },
  at = Date.now(),
) {
  const timely = options.date === today(new Date(at));
  const attempt = firstAttempt(game, options.date) ?? { id, at, timely };
  if (attempt.id !== id) return false;
  if (phase === "over") {
    const found = taken?.length ?? 0;
    attempt.solved = Boolean(finished);
    attempt.sets = [found, found + Number(sets_left)];
  }
  remember("dailies", { ...recall("dailies"), [`${game} ${options.date}`]: attempt });
  return true;
}

/**
 * How many days running the puzzle was solved at the first attempt, on its own date.
 * Today's does not break the run until it has been lost.
 * @param {string} game
 */
export function streak(game) {
  const attempts = recall("dailies");
  const on = (/** @type {string} */ date) => attempts[`${game} ${date}`];
  let date = on(today())?.solved === undefined ? daysAfter(today(), -1) : today();
  let days = 0;
  for (; on(date)?.solved && on(date).timely; date = daysAfter(date, -1)) days += 1;
  return days;
}

/** @param {number} days */
export const streakWords = (days) => ngettext("{n} day in a row", "{n} days in a row", days);
