// Code that is loaded only when it is wanted, by when the link may have dropped.

import { _ } from "./language/language.js";
import { Refusal } from "./refusal.js";
import { loadStyles } from "./ui/screen.js";

/** @type {Map<string, number>} A browser never asks again for an address that failed to load. */
const failures = new Map();

/**
 * @param {string} path From this file.
 * @param {string} [styles] The path of a stylesheet that it needs.
 * @throws {Refusal} If it cannot be fetched. It can then be tried again.
 */
export async function loadLate(path, styles) {
  const failed = failures.get(path) ?? 0;
  try {
    const code = import(failed ? `${path}?again=${failed}` : path);
    return (await Promise.all([code, styles && loadStyles(styles)]))[0];
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof Event)) throw error;
    failures.set(path, failed + 1);
    throw new Refusal(_("The server is not answering. Check your connection and try again."), 0);
  }
}
