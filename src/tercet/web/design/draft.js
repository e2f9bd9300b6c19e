// The design that is being worked on, as this browser keeps it between visits.

import { askToKeepStorage } from "../storage/memory.js";

const KEY = "tercet.design";
const VERSION = 1;

/** @type {(list: unknown) => boolean} */
const isWords = (list) => Array.isArray(list) && list.every((word) => typeof word === "string");

/**
 * The draft, or null if there is none that this version can show.
 * @param {Palette} palette Its blank form gives any key that the draft lacks.
 */
export function recallDraft({ blank, drawings, claims }) {
  try {
    const { version, form: kept } = JSON.parse(localStorage.getItem(KEY) ?? "");
    const entries = Object.entries(blank).map(([key, usual]) => [
      key,
      kept[key]?.constructor === usual.constructor ? kept[key] : usual,
    ]);
    /** @type {Form} */
    const form = Object.fromEntries(entries);
    const sound = form.features.every(
      ({ name, draw, looks, words }) =>
        isWords([name]) && draw in drawings && isWords(looks) && isWords(words),
    );
    return version === VERSION && form.features.length > 0 && form.claim in claims && sound
      ? form
      : null;
  } catch {
    return null;
  }
}

/** Whether it could be kept: storage may be forbidden or full. @param {Form} form */
export function keepDraft(form) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, form }));
    askToKeepStorage();
    return true;
  } catch {
    return false;
  }
}

/** @param {() => unknown} act Told when another tab changes the draft. */
export const onDraftChange = (act) =>
  addEventListener("storage", ({ key }) => key === KEY && act());
