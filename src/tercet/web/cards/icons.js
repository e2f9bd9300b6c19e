// The small signs that the typeface lacks, drawn in the colour of the words round them.

import { h } from "../ui/dom.js";

const DRAWINGS = {
  tick: '<path d="M4.5 12.5l5 5.5 10-12" stroke-width="3.3"/>',
  cross: '<path d="M5 5l14 14M19 5L5 19" stroke-width="3.3"/>',
  onward: '<path d="M9 5l7 7-7 7"/>',
  down: '<path d="M5 9l7 7 7-7"/>',
  pause: '<path d="M7.5 2v20M16.5 2v20" stroke-width="5"/>',
  menu: '<path d="M0 3.5h24M0 12h24M0 20.5h24"/>',
  flag: '<path d="M5 23V2h14l-4 5.5 4 5.5H5" fill="currentColor"/>',
  globe: `<g stroke-width="1.7"><circle cx="12" cy="12" r="10"/>
    <ellipse cx="12" cy="12" rx="4.5" ry="10"/><path d="M2.7 8.5h18.6M2.7 15.5h18.6"/></g>`,
};

/** @param {keyof typeof DRAWINGS} name */
export function icon(name) {
  const pen = 'fill="none" stroke="currentColor" stroke-width="2.6"';
  const svg = `<svg viewBox="0 0 24 24" ${pen}>${DRAWINGS[name]}</svg>`;
  return h("span.sign", { class: `sign-${name}`, "aria-hidden": true, svg });
}
