// A player's own inks: what they are called, and keeping the cards' colours and words in step.

import { preferences } from "../storage/memory.js";

/** The named inks that are offered. Those of the built-in decks come first. */
export const INKS = {
  red: "#e60f0a",
  green: "#148750",
  purple: "#5f007d",
  yellow: "#d9a800",
  blue: "#0a5fd2",
  orange: "#e66e00",
  pink: "#e6469b",
  black: "#000000",
};
export const USUAL = [INKS.red, INKS.green, INKS.purple];

/** Red, green and blue, from 0 to 1. @param {string} ink */
const channels = (ink) => [1, 3, 5].map((i) => Number.parseInt(ink.slice(i, i + 2), 16) / 255);

/** What people would call a colour, among the names that the server has. @param {string} ink */
export function nameOf(ink) {
  const [r, g, b] = channels(ink);
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  if (least > 0.85) return "white";
  if (most < 0.22) return "black";
  if (most - least < 0.13) return "grey";
  const hue = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
  if (hue < 15 || hue >= 345) return least > 0.5 ? "pink" : "red";
  if (hue < 44) return most < 0.68 ? "brown" : "orange";
  if (hue < 70) return most < 0.6 ? "green" : "yellow";
  if (hue < 175) return "green";
  if (hue < 258) return "blue";
  return most > 0.8 && hue > 295 ? "pink" : "purple";
}

/** How light an ink is, as WCAG measures it. @param {string} ink */
export function luminance(ink) {
  const [r, g, b] = channels(ink).map((part) => ((part + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** Of inks that would share a name, one is called light and one dark. @param {string[]} inks */
export const namesOf = (inks) =>
  inks.map((ink) => {
    const name = nameOf(ink);
    const alike = inks.filter((other) => nameOf(other) === name).map(luminance);
    const [lightest, darkest] = [Math.max(...alike), Math.min(...alike)];
    if (lightest === darkest || name === "black" || name === "white") return name;
    return { [lightest]: `light ${name}`, [darkest]: `dark ${name}` }[luminance(ink)] ?? name;
  });

/** Whether two inks could be taken for each other. @type {(a: string, b: string) => boolean} */
export const twins = (a, b) =>
  Math.hypot(...channels(a).map((part, i) => (part - channels(b)[i]) * [1.4, 2, 1.2][i])) < 0.45;

/** The player's three inks, with the usual one wherever they have chosen none. */
export const chosenInks = () =>
  USUAL.map((usual, i) => /^#[0-9a-f]{6}$/i.exec(preferences.inks?.[i] ?? "")?.[0] ?? usual);

/** Those three and a fourth unlike them, for decks that have four. Empty, if all are the usual. */
function ownInks() {
  const three = chosenInks();
  if (String(three) === String(USUAL)) return [];
  const spare = [INKS.yellow, INKS.pink, INKS.green, INKS.black, INKS.blue, INKS.red];
  const apart = (/** @type {string} */ ink) =>
    three.every((own) => nameOf(own) !== nameOf(ink) && !twins(own, ink));
  return [...three, spare.find(apart) ?? INKS.yellow];
}

let shown = ownInks();
/** @type {Set<() => unknown>} */
const followers = new Set();
let settling = 0;

/**
 * Be told when the inks have other names, so that words from the server must be fetched again.
 * @param {() => unknown} act
 * @param {AbortSignal} [until]
 */
export function onInksChange(act, until) {
  followers.add(act);
  until?.addEventListener("abort", () => followers.delete(act));
}

/**
 * Draw the cards in the inks that are chosen.
 * @param {boolean} [elsewhere] Another tab chose them. A screen whose words cannot follow waits.
 */
export function applyInks(elsewhere) {
  if (elsewhere && followers.size === 0) return;
  const names = String(namesOf(shown));
  shown = ownInks();
  const { classList, style } = document.documentElement;
  classList.toggle("own-inks", shown.length > 0);
  for (const [i, ink] of shown.entries()) style.setProperty(`--ink-${i}`, ink);
  if (names === String(namesOf(shown))) return;
  // A finger dragged across a colour picker passes many names.
  clearTimeout(settling);
  settling = setTimeout(() => {
    for (const act of followers) act();
  }, 200);
}

/**
 * A path of the server, asking that its answer call colours by the names of these inks.
 * Paper and a designer's drafts keep the deck's own.
 * @param {string} path
 */
export function withInks(path) {
  const worded = /^\/api\/(?!words|kits|games(\?|$)|print|reprint|design)/.test(path);
  if (!worded || shown.length === 0) return path;
  return `${path}${path.includes("?") ? "&" : "?"}inks=${namesOf(shown)}`;
}
