// Sending a photograph to the server. The static site has ../offline/read-photo.js in its place.

import { request } from "../transport.js";

/**
 * A file that this browser could not scale down, such as a HEIC, goes as it is.
 * @type {(path: string, file: File, scaled: CanvasRenderingContext2D | null) => Promise<Reading>}
 */
export async function readPhoto(path, file, scaled) {
  const small = scaled && new Promise((done) => scaled.canvas.toBlob(done, "image/jpeg", 0.95));
  return request(path, (await small) ?? file, 60_000);
}
