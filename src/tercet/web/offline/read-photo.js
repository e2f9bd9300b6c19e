// What the static site has in place of ../table/read-photo.js: the model runs on the device.

import { _ } from "../language/language.js";
import { Refusal } from "../refusal.js";
import { request } from "../transport.js";

/** @type {Worker | undefined} */
let worker;

/** @type {(pixels: ImageData) => Promise<number[][]>} */
function find(pixels) {
  const { port1: reply, port2: port } = new MessageChannel();
  worker ??= new Worker(new URL("../../camera/camera-worker.js", import.meta.url), {
    type: "module",
  });
  const asked = worker;
  return new Promise((resolve, reject) => {
    asked.onerror = () => {
      asked.terminate();
      worker = undefined;
      reject(
        new Refusal(_("The card reader did not load. Check your connection and try again."), 0),
      );
    };
    reply.onmessage = ({ data }) => resolve(data);
    asked.postMessage(pixels, [port]);
  });
}

/** @type {typeof import("../table/read-photo.js").readPhoto} */
export async function readPhoto(path, _file, scaled) {
  if (!scaled) throw new Refusal(_("This browser cannot open that picture. Use a JPEG."), 0);
  const found = await find(scaled.getImageData(0, 0, scaled.canvas.width, scaled.canvas.height));
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep the camera"));
  return request(path, found);
}
