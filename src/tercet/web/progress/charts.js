// Charts, drawn so that their words stay text at any width. A screen reader gets a table instead.

import { _ } from "../language/language.js";
/** @typedef {{label: string, at: number, value: number}} Point `at` runs from 0 to 1. */
/**
 * @typedef {object} Series
 * @property {string} title
 * @property {string} unit What a point stands for.
 * @property {Point[]} points
 * @property {(value: number) => string} format
 * @property {number[]} steps Round distances between the lines of the scale, ascending.
 * @property {boolean} [bars] Otherwise a line, with its lowest point marked.
 */
import { h } from "../ui/dom.js";
import { table } from "../ui/parts.js";

const MOST_STEPS = 4;
export const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800];

/** @param {Series} series */
function plot({ points, format, steps, bars, unit }) {
  const values = points.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = steps.find((step) => most <= step * MOST_STEPS) ?? Math.ceil(most / MOST_STEPS);
  const count = Math.max(1, Math.ceil(most / step));
  const top = step * count;
  const scale = Array.from({ length: count + 1 }, (_unused, i) =>
    h("span.level", { vars: { y: i / count } }, h("small", format(i * step))),
  );
  const best = bars ? -1 : values.lastIndexOf(least);
  const marks = points.map(({ label, at, value }, i) =>
    h(bars ? "span.pillar" : "span.spot", {
      class: i === best && "lowest",
      title: _("{option}: {value}", { option: label, value: format(value) }),
      vars: { x: at, y: value / top },
    }),
  );
  const path = points.map(({ at, value }) => `${at},${1 - value / top}`).join(" ");
  const svg = `<svg viewBox="0 0 1 1" preserveAspectRatio="none" width="100%" height="100%"
    overflow="visible" fill="none" stroke="currentColor" stroke-width="2.5" stroke-linejoin="round">
    <polyline points="${path}" vector-effect="non-scaling-stroke"/></svg>`;
  const gap = Math.min(1, ...points.slice(1).map(({ at }, i) => at - points[i].at));
  // The last date is always named, and the others where they have room.
  /** @type {Point[]} */
  const named = [];
  for (const point of [...points].reverse()) {
    if (named.length === 0 || named[0].at - point.at > 0.3) named.unshift(point);
  }
  return h(
    "div.plot",
    { "aria-hidden": true, dir: "ltr", vars: { gap } },
    scale,
    h(
      "div.marks",
      !bars && h("span.trend", { svg }),
      marks,
      named.map(({ label, at }) => h("small.when", { dir: "auto", vars: { x: at } }, label)),
    ),
    h("small.unit", unit),
  );
}

/**
 * A panel with the figure for all the games, and its course over time. Nothing, without points.
 * @type {(series: Series, whole: number | undefined, control?: Child) => Child}
 */
export function chart(series, whole, control) {
  const { title, unit, points, format } = series;
  if (whole === undefined) return null;
  const rows = points.map(({ label, value }) => [label, format(value)]);
  return h(
    "section.panel.stack.chart",
    { key: title },
    h("div.row.apart", h("div", h("h2", title), h("p.figure", format(whole))), control),
    points.length > 1 && plot(series),
    h("div.unseen", table([unit, title], rows, { caption: title })),
  );
}

/** A bar beside its own words, for a table's cell. @type {(share: number, words: string) => Child} */
export const meter = (share, words) => h("span.meter", { vars: { share } }, words);
