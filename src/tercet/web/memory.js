// What this browser remembers: preferences, seats and past games. None of it goes to the server.
// Where storage is forbidden or full, the page still works and forgets on reloading.

/**
 * @typedef {object} Stay What this browser is to a room.
 * @property {string[]} tokens Its seats.
 * @property {string} [host] The host's token.
 * @property {number} [round] The game that it has a seat in and has not yet put in the history.
 * @property {number} [seen] When it was last there.
 *
 * @typedef {object} ClassStay What this browser is to a class.
 * @property {string} [pupil] A pupil's token, or a shared tablet's.
 * @property {string} [teacher] The teacher's token.
 * @property {string} [title] For the teacher's list.
 * @property {string} [date]
 *
 * @typedef {object} Past A finished game. A circle's has only the group's list.
 * @property {string} code
 * @property {number} round
 * @property {string} title
 * @property {string} date
 * @property {number[][]} [found]
 * @property {string} [result]
 * @property {number} [seconds]
 * @property {boolean} [hinted]
 * @property {string} [contest] What its time can be compared under, if it counts as a best time.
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
};

const PREFIX = "tercet.1.";
const MOST_ROOMS = 50;

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template {keyof typeof BLANK} Name
 * @param {Name} name
 * @returns {(typeof BLANK)[Name]}
 */
export function recall(name) {
  const blank = JSON.parse(JSON.stringify(BLANK[name]));
  try {
    const value = JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "");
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
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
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
export function seatsIn(code) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + code) ?? "");
  } catch {
    return stayIn(code).tokens;
  }
}

/** @type {(code: string, tokens: string[]) => void} */
export function noteSeats(code, tokens) {
  noteStay(code, { tokens });
  try {
    sessionStorage.setItem(PREFIX + code, JSON.stringify(tokens));
  } catch {
    // The seats last until the page is reloaded.
  }
}

/** Forget everything but the preferences. */
export function forgetGames() {
  remember("games", []);
  remember("rooms", {});
  remember("classes", {});
  remember("name", "");
  if (unsaved.size === 0) sessionStorage.clear();
}

export const preferences = recall("preferences");
