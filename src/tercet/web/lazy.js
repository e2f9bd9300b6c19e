// Code that is loaded only when it is wanted, by when the link may have dropped.

import { _ } from "./language/language.js";
import { Refusal } from "./refusal.js";
import { loadStyles } from "./ui/screen.js";

let failures = 0;

/** Chrome never asks again for an address that failed to load, but names it. @param {unknown} error */
function fromAnotherAddress(error) {
  const url = error instanceof TypeError && error.message.match(/http\S+\.js$/)?.[0];
  return url && failures ? import(`${url}?again=${failures}`) : Promise.reject(error);
}

/**
 * @template T
 * @param {() => Promise<T>} load An `import()` with a literal path, which a bundler can follow.
 * @param {string} [styles] The path of a stylesheet that it needs.
 * @returns {Promise<T>}
 * @throws {Refusal} If it cannot be fetched. It can then be tried again.
 */
export async function loadLate(load, styles) {
  try {
    return (await Promise.all([load().catch(fromAnotherAddress), styles && loadStyles(styles)]))[0];
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof Event)) throw error;
    failures += 1;
    // After an upgrade, this page's files are gone for good.
    if (failures > 2) throw new Refusal(_("This page did not load. Please reload it."), 0);
    throw new Refusal(_("The server is not answering. Check your connection and try again."), 0);
  }
}
