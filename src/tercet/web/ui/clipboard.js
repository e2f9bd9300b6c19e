// Copying some text that is on the page.

import { redraw } from "./screen.js";

const COPIED_MS = 2500;
let copied = "";

/** Whether a button for this text should say that it has worked. @param {string} text */
export const justCopied = (text) => text === copied;

/**
 * A page on plain HTTP has no clipboard API, but may still copy what is selected.
 * @param {string} text
 * @param {Element | null} shown Where it stands. It is left selected.
 */
export async function copyText(text, shown) {
  if (shown) getSelection()?.selectAllChildren(shown);
  const written = navigator.clipboard?.writeText(text).then(() => true);
  const done = (await written?.catch(() => false)) || document.execCommand("copy");
  copied = done ? text : "";
  setTimeout(() => {
    copied = "";
    redraw();
  }, COPIED_MS);
  return done;
}
