// Codes, times and lists as people read and type them.

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 4)} ${code.slice(4)}`;

/**
 * The room code in something typed or pasted, or null.
 * @param {string} typed
 */
export function codeIn(typed) {
  const text = typed.normalize("NFKC");
  const code = text.match(/\/r\/(\d+)/)?.[1] ?? text.replace(/[\s\p{P}]/gu, "");
  return /^\d{8}$/.test(code) ? code : null;
}

/** @param {number} n */
const two = (n) => String(n).padStart(2, "0");

/**
 * "4:07".
 * @param {number} seconds
 */
export function minutes(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${two(whole % 60)}`;
}

/** This device's date, as YYYY-MM-DD. */
export function today(now = new Date()) {
  return `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {(string | number)[]} items */
export const listing = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

/** @param {number[]} numbers */
export const dashed = (numbers) => numbers.join("–");

/** What a check can come to. @type {Record<string, string>} */
export const RESULTS = { same: "All the same", different: "All different", mixed: "Two and one" };
