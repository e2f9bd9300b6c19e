// The few printouts that most people come for, each with a picture, so that the long form can wait.

import { _, N_ } from "../language/language.js";
import { button, h, wording } from "../ui/dom.js";
import { query, USUAL } from "./form.js";

/** @import {PrintJob} from "./job.js" */
/** @import {Values} from "./form.js" */

const INK = "#1f5c4a";

/** @type {(x: number, y: number, width: number, height: number) => string} */
const sheet = (x, y, width, height) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="3" fill="#fff" stroke="#77807c"/>`;

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `<circle cx="${x}" cy="${y}" r="${r}"/>`;

/** @type {(count: number, draw: (i: number) => string) => string} */
const times = (count, draw) => Array.from({ length: count }, (_item, i) => draw(i)).join("");

/**
 * `needs` is what the game must offer.
 * @type {{name: string, help: string, values: Values, needs?: string, picture: string}[]}
 */
const PRESETS = [
  {
    name: N_("A family"),
    help: N_("Rules and cards to play with."),
    values: {},
    picture: `${times(3, (i) => sheet(2 + 21 * i, 10, 18, 28))}${disc(11, 24, 5.5)}
      <path d="M32 18l6 11H26zM48 19h10v10H48z"/>`,
  },
  {
    name: N_("A class"),
    help: N_("A kit for each group, made for a copier."),
    values: { pack: "true", ink: "black" },
    picture: `${times(4, (i) => sheet(8 + 7 * i, 2 + 3 * i, 27, 35))}
      ${times(9, (i) => disc(35.5 + 7 * (i % 3), 20 + 8.5 * Math.floor(i / 3), 2.2))}`,
  },
  {
    name: N_("Poor sight"),
    help: N_("18 point or more, with words to read aloud."),
    values: { large: "true", faces: "board" },
    picture: `${sheet(14, 2, 36, 44)}${disc(32, 19, 11.5)}<path d="M20 35h24v5H20z"/>`,
  },
  {
    name: N_("A term"),
    help: N_("A sheet for each week, growing harder."),
    values: { term: "true", faces: "board" },
    needs: "weeks",
    picture: `${sheet(8, 4, 48, 40)}<path d="M8 7q0-3 3-3h42q3 0 3 3v6H8z"/>
      ${times(12, (i) => disc(17 + 10 * (i % 4), 20 + 8.5 * Math.floor(i / 4), 1.2 + i / 5))}`,
  },
  {
    name: N_("By touch"),
    help: N_("For swell paper, with numbers in braille."),
    values: { faces: "tactile" },
    needs: "tactile",
    picture: `${sheet(14, 2, 36, 44)}<path d="M32 19l12 21H20z" fill="none" stroke="${INK}"
      stroke-width="3" stroke-dasharray="0 4.8" stroke-linecap="round"/>
      ${times(3, (i) => disc(23, 7.5 + 4 * i, 1.4))}${disc(19, 15.5, 1.4)}
      ${disc(29, 7.5, 1.4)}`,
  },
  {
    name: N_("Worksheets"),
    help: N_("Puzzles with nothing to cut."),
    values: { make: "worksheet" },
    needs: "worksheets",
    picture: `${sheet(14, 2, 36, 44)}<path d="M20 31h24v2H20zM20 38h24v2H20z"/>
      ${times(6, (i) => disc(23 + 9 * (i % 3), 11 + 10 * Math.floor(i / 3), 3.2))}`,
  },
];

const CLEARED = { ...USUAL, large: "", pack: "", term: "", backs: "", code: "" };

/** Whether choosing it would change nothing. @type {(job: PrintJob, preset: Values) => boolean} */
const isChosen = ({ values, offers }, preset) =>
  values.make === (preset.make ?? "kit") &&
  query({ ...values, ...CLEARED, ...preset }, offers) === query(values, offers);

/** @param {PrintJob} job */
function suiting({ offers, game }) {
  const offered = [undefined, ...offers, game?.worksheets && "worksheets"];
  return PRESETS.filter(({ needs }) => offered.includes(needs));
}

/** @param {PrintJob} job */
export const isPreset = (job) => suiting(job).some(({ values }) => isChosen(job, values));

/** @param {PrintJob} job */
export function presets(job) {
  const buttons = suiting(job).map(({ name, help, values, picture }) => {
    const svg = `<svg viewBox="0 0 64 48" width="4.5em" fill="${INK}">${picture}</svg>`;
    const label = [h("span", { "aria-hidden": true, svg }), wording(_(name), _(help))];
    const choose = () => job.choose({ ...CLEARED, ...values });
    return button(label, choose, { key: name, "aria-pressed": isChosen(job, values) });
  });
  return h("div.stack.tight.presets", buttons);
}
