// The camera button: a photograph is scaled down on the device, read, and laid on the table.

/** @import {LaidCards} from "./laid-cards.js" */
import { _ } from "../language/language.js";
import { fileButton } from "../ui/parts.js";
import { focusOn } from "../ui/screen.js";
import { readPhoto } from "./read-photo.js";

/**
 * Upright, and on black where it is transparent. It gives null if this browser cannot open the file.
 * @type {(file: File, longest: number) => Promise<CanvasRenderingContext2D | null>}
 */
async function scaled(file, longest) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((done) => Object.assign(image, { onload: done, onerror: done }));
  URL.revokeObjectURL(image.src);
  const scale = Math.min(1, longest / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { alpha: false });
  if (!context || !width || !height) return null;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/** @param {LaidCards} laid */
export function cameraButton(laid) {
  const { id, photo_side: side } = laid.guide;
  /** @param {File[]} files */
  async function take([file]) {
    await laid.photograph(async () =>
      readPhoto(`/api/photo/${id}`, file, await scaled(file, side)),
    );
    if (!laid.camera.problem && laid.count > 0) focusOn(".ask");
  }
  const { busy } = laid.camera;
  const label = busy ? _("Reading the cards…") : _("Take a photograph");
  const look = {
    class: laid.count === 0 ? "primary roomy" : laid.holdsNone && "primary",
    "aria-busy": busy,
  };
  return side > 0 && fileButton(label, take, { accept: "image/*", capture: "environment" }, look);
}
