// Handing the reader a file to keep.

/** @type {(contents: Blob, filename: string) => void} */
export function download(contents, filename) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
