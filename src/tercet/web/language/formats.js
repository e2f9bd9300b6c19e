// Codes, times and lists as people read and type them.

import { _, leftToRight, locale, N_, pgettext } from "./language.js";

/** @param {string} code */
export const spaced = (code) => leftToRight(`${code.slice(0, 4)} ${code.slice(4)}`);

/**
 * The room code in something typed or pasted, or null.
 * @param {string} typed
 */
export function codeIn(typed) {
  const text = typed
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const code = text.match(/\/[rc]\/(\d+)/)?.[1] ?? text.replace(/[\s\p{P}\p{Cf}]/gu, "");
  return /^\d{8}$/.test(code) ? code : null;
}

/** @type {(n: number, options?: Intl.NumberFormatOptions) => string} */
export const numeral = (n, options) =>
  n.toLocaleString(locale(), { useGrouping: false, ...options });

/** @type {(share: number, options?: Intl.NumberFormatOptions) => string} */
export const percent = (share, options) => numeral(share, { style: "percent", ...options });

/** "4.7 s". @type {(seconds: number, options?: Intl.NumberFormatOptions) => string} */
export const inSeconds = (seconds, options = { maximumFractionDigits: 1 }) =>
  _("{seconds} s", { seconds: numeral(seconds, options) });

/**
 * "4:07".
 * @param {number} seconds
 */
export function minutes(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${numeral(Math.floor(whole / 60))}:${numeral(whole % 60, { minimumIntegerDigits: 2 })}`;
}

/** "4:07.3". @param {number} seconds */
export function stopwatch(seconds) {
  const tenths = Math.round(10 * seconds);
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: 1 };
  return `${numeral(Math.floor(tenths / 600))}:${numeral((tenths % 600) / 10, digits)}`;
}

/** A figure in a table, which may have none. @type {(value: number | null | undefined, format: (value: number) => string) => string} */
export const orDash = (value, format) => (typeof value === "number" ? format(value) : "–");

/** This device's date, as YYYY-MM-DD. */
export const today = (now = new Date()) =>
  new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {string} date As YYYY-MM-DD. */
export const day = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(locale(), { dateStyle: "medium" });

/** A game's title, with its date if it is a daily puzzle. @type {(title: string, date: unknown) => string} */
export const dated = (title, date) =>
  date ? _("{title}, {date}", { title, date: day(String(date)) }) : title;

/** @type {(items: (string | number)[], options?: Intl.ListFormatOptions) => string} */
export const listing = (items, options) =>
  new Intl.ListFormat(locale(), options).format(items.map(String));

/** A list whose items may hold commas, as cards' labels do. @param {string[]} items Some. */
export const longListing = (items) =>
  items.reduce((list, item) => _("{list}; {item}", { list, item }));

/** Whole sentences, one after another. @param {unknown[]} texts Empty ones are left out. */
export const sentences = (...texts) => texts.filter(Boolean).join(" ");

/** @param {number[]} numbers */
export const dashed = (numbers) => numbers.join("–");

/** What a check can come to, as messages for `_`. @type {Record<string, string>} */
export const RESULTS = {
  same: N_("All the same"),
  different: N_("All different"),
  mixed: N_("Two and one"),
};

/** A name or title that stands as a sentence, ended as the language ends one. @param {string} text */
export const fullStop = (text) => pgettext("a name that stands as a sentence", "{text}.", { text });
