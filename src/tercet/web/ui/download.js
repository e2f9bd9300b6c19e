// Handing the reader a file to keep.

import { _ } from "../language/language.js";
import { announce } from "./voice.js";

/** @type {(contents: Blob, filename: string) => void} */
export function download(contents, filename) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  announce(_("Downloaded {filename}.", { filename }));
}
