// What the longer forms share: a control under its label, its mistake, and files to read.

import { changed, h } from "./dom.js";
import { flagged, reveal } from "./parts.js";

/** @type {(label: string, control: Child) => Child} */
export const labelled = (label, control) => h("label.stack.tight", h("b", label), control);

/**
 * The properties of a box whose every change counts at once.
 * @type {(value: unknown, act: (typed: string) => unknown, wrong?: boolean) => Props}
 */
export const typing = (value, act, wrong = false) => ({
  value: String(value ?? ""),
  oninput: changed((box) => act(box.value)),
  autocomplete: "off",
  ...flagged(wrong),
});

/** It goes under the field that is `flagged`, and opens any fold that hides it. @param {string} [words] */
export function mistakeNote(words) {
  /** @param {HTMLElement} note */
  function mounted(note) {
    note.closest("details")?.setAttribute("open", "");
    reveal(note);
  }
  return h("p.problem", { id: "mistake", dir: "auto", mounted }, words);
}

/**
 * A file's contents, or "" if it cannot be read. Unlike `file.text()`, this follows a UTF-16 mark.
 * @type {(file: File, how: "readAsText" | "readAsDataURL") => Promise<string>}
 */
export const contentsOf = (file, how) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader[how](file);
  });
