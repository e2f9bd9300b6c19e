// What this browser remembers: preferences, seats and past games. None of it goes to the server.
// Where storage is forbidden or full, the page still works and forgets on reloading.

import { fromVersion1 } from "./memory-1.js";
import { drillsFromVersion2, gamesFromVersion2 } from "./memory-2.js";

/**
 * @typedef {object} Stay What this browser is to a room.
 * @property {string[]} tokens Its seats.
 * @property {string} [host] The host's token.
 * @property {number} [round] The game that it has a seat in and has not yet put in the history.
 * @property {number[]} [seats] Its seats in that game.
 * @property {number} [looked] The last game whose cards it saw.
 * @property {number} [repeat] The last game whose cards it had seen before.
 * @property {number} [seen] When it was last there.
 *
 * @typedef {object} ClassStay What this browser is to a class.
 * @property {string} [pupil] A pupil's token, or a shared tablet's.
 * @property {string} [teacher] The teacher's token.
 * @property {string} [title] For the teacher's list.
 * @property {string} [date]
 *
 * @typedef {object} Past A finished game. A circle's has only its name, date and the group's list.
 * @property {string} code
 * @property {number} round
 * @property {string} title
 * @property {string} date
 * @property {number} [at] When it ended, to order the games of several devices.
 * @property {number[][]} [found]
 * @property {string} [result]
 * @property {string} [lang] The language of its words, if not English.
 * @property {number} [seconds] If it was played against the clock.
 * @property {number} [points] Its score, if it was played alone for a fixed time.
 * @property {boolean} [hinted]
 * @property {string} [like] The game's id, then the options that bear on difficulty.
 * @property {string[]} [labels] Those options, in words.
 * @property {boolean} [counts] Whether its time can be a best time.
 * @property {string} [deal] The same for the same cards.
 * @property {string} [puzzle] A daily puzzle's date.
 * @property {boolean} [repeat] This browser had seen the deal before.
 * @property {boolean} [helped] By a hint or by More cards.
 * @property {string} [cut] Why it ended, if it was not played to its end.
 * @property {boolean} [interrupted] Its clock may have missed some time.
 * @property {boolean} [won] Present if there were rivals.
 * @property {number} [seat] Absent on a shared screen, where no figure is one person's.
 * @property {Figures | null} [figures] Null until its review has been fetched.
 *
 * @typedef {object} Figures One player's part in a game.
 * @property {number} sets
 * @property {number} seconds Spent finding them.
 * @property {number[]} [times] Those seconds, set by set.
 * @property {number} wrong
 * @property {boolean} plain Whether a claim was three cards that match.
 * @property {[there: number, taken: number, seconds: number][]} kinds From one differing feature up.
 *   If `there` is 0, it is unknown for any that were taken.
 *
 * @typedef {object} Attempt The first at one day's puzzle.
 * @property {string} id Its room and round.
 * @property {number} at When it began.
 * @property {boolean} timely Whether that was on the puzzle's own date.
 * @property {boolean} [solved] Absent until it ends.
 * @property {[found: number, total: number]} [sets]
 *
 * @typedef {object} Drilled One device's tally of one kind. `there` and `taken` fade.
 * @property {number} kind
 * @property {number} there
 * @property {number} taken
 * @property {number} seconds The usual time of a right answer.
 * @property {string} device
 * @property {number} answers How many it has had, which tells the newer of two copies.
 */

const BLANK = {
  name: "",
  preferences: {
    labels: false,
    cue: false,
    numbers: false,
    large: false,
    speak: false,
    sound: true,
    shortcuts: true,
    /** @type {(string | null)[]} */
    inks: [null, null, null],
  },
  /** @type {Record<string, Stay>} */
  rooms: {},
  /** @type {Record<string, ClassStay>} */
  classes: {},
  /** @type {Past[]} */
  games: [],
  /** By game and date. @type {Record<string, Attempt>} */
  dailies: {},
  /** The opening tables that were seen last, newest first. @type {string[]} */
  tables: [],
  /** By deck and drill. @type {Record<string, Drilled[]>} */
  practice: {},
  /** The scoresheets of games with real cards, by game. @type {{version: number, sheets: Record<string, import("../table/scoresheet.js").Sheet>}} */
  scoresheets: { version: 1, sheets: {} },
  /** Tells this browser's drills from those that came in a file. */
  device: "",
};

const PREFIX = "tercet.2.";
/** Read until the same name is written under the new prefix. A tab's seats are still kept here. */
const PREFIX_1 = "tercet.1.";
/** Version 3 changed only these, so only they have its prefix. @type {Record<string, (old: any) => unknown>} */
const FROM_VERSION_2 = { games: gamesFromVersion2, practice: drillsFromVersion2 };
const MOST_ROOMS = 50;
const LASTING = ["games", "practice", "classes"];

/** @param {string} name */
const keyOf = (name) => (name in FROM_VERSION_2 ? "tercet.3." : PREFIX) + name;

/** What an earlier release kept under this name, in today's shape. @param {string} name */
function inherited(name) {
  const kept = localStorage.getItem(PREFIX + name);
  const value = kept
    ? JSON.parse(kept)
    : fromVersion1(name, (old) => JSON.parse(localStorage.getItem(PREFIX_1 + old) ?? ""));
  return FROM_VERSION_2[name]?.(value) ?? value;
}

/** @type {Map<string, string>} */
const unsaved = new Map();
let askedToKeep = false;

/**
 * Or else a browser may erase a site that has been unused, as Safari does after seven days.
 * Firefox puts the question to the user, so it waits until there is something to lose.
 */
export function askToKeepStorage() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/**
 * @template {keyof typeof BLANK} Name
 * @param {Name} name
 * @returns {(typeof BLANK)[Name]}
 */
export function recall(name) {
  const blank = JSON.parse(JSON.stringify(BLANK[name]));
  try {
    const kept = unsaved.get(name) ?? localStorage.getItem(keyOf(name));
    const value = kept ? JSON.parse(kept) : inherited(name);
    if (value.constructor !== blank.constructor) return blank;
    return value.constructor === Object ? Object.assign(blank, value) : value;
  } catch {
    return blank;
  }
}

/**
 * @template {keyof typeof BLANK} Name
 * @param {Name} name
 * @param {(typeof BLANK)[Name]} value
 * @returns {boolean} Whether it will outlast this page.
 */
export function remember(name, value) {
  if (LASTING.includes(name) && Object.keys(value).length > 0) askToKeepStorage();
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    if (name in FROM_VERSION_2) localStorage.removeItem(PREFIX + name);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
  return !unsaved.has(name);
}

/** @type {(code: string) => Stay} */
export const stayIn = (code) => recall("rooms")[code] ?? { tokens: [] };

/**
 * @param {string} code
 * @param {Partial<Stay>} change
 */
export function noteStay(code, change) {
  const rooms = { ...recall("rooms"), [code]: { ...stayIn(code), ...change, seen: Date.now() } };
  const newest = Object.entries(rooms).sort(([, a], [, b]) => (b.seen ?? 0) - (a.seen ?? 0));
  remember("rooms", Object.fromEntries(newest.slice(0, MOST_ROOMS)));
}

/**
 * The seats that this tab takes: its own, so that two tabs may be two people, or else those that
 * this browser last held.
 * @type {(code: string) => string[]}
 */
export const seatsIn = (code) => keptInTab(code) ?? stayIn(code).tokens;

/** @type {(code: string, tokens: string[]) => void} */
export function noteSeats(code, tokens) {
  noteStay(code, { tokens });
  keepInTab(code, tokens);
}

/** @param {string} name */
export function keptInTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX_1 + name) ?? "");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function keepInTab(name, value) {
  try {
    sessionStorage.setItem(PREFIX_1 + name, JSON.stringify(value));
  } catch {
    // It lasts until the page is reloaded.
  }
}

/** The classes that this browser can open as their teacher. */
export const classesTaught = () =>
  Object.entries(recall("classes")).filter(([, { teacher }]) => teacher);

/** Forget all but the preferences. @param {boolean} classesToo Or else those taught here stay. */
export function forgetGames(classesToo) {
  const taught = classesToo ? [] : classesTaught();
  const left = { ...BLANK, classes: Object.fromEntries(taught) };
  const names = /** @type {(keyof typeof BLANK)[]} */ (Object.keys(BLANK));
  for (const name of names.filter((name) => name !== "preferences")) {
    if (remember(name, left[name])) localStorage.removeItem(PREFIX_1 + name);
  }
  if (unsaved.size === 0) sessionStorage.clear();
}

export const preferences = recall("preferences");
