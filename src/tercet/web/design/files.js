// Files that are dropped, pasted or chosen: pictures go on the cards, and a game replaces the form.

import { _, ngettext } from "../language/language.js";
import { messageOf, Refusal } from "../refusal.js";
import { contentsOf } from "../ui/fields.js";
import { replaceDesign } from "./earlier-designs.js";
import { edited, pictureFeature, setPicture, store, suitPhotographs, unnamed } from "./edits.js";
import { askTheHost } from "./rights.js";

export const PICTURES = "image/png,image/jpeg,image/svg+xml,image/webp,image/gif,.heic,.heif";

/** @param {File} file */
const isPicture = ({ type, name }) =>
  type.startsWith("image/") || /\.(svg|png|jpe?g|webp|gif|hei[cf])$/i.test(name);

/** Send a file to be read. @type {(editor: Editor, route: "open" | "picture", file: File) => Promise<any>} */
async function upload(editor, route, file) {
  const { largest_file, largest_picture, allowed } = editor.palette;
  const most = route === "open" ? largest_file : largest_picture;
  const places = { file: file.name, most: most / 1e6 };
  if (route === "picture" && !allowed) throw new Refusal(askTheHost(), 403);
  if (file.size > most) {
    throw new Refusal(_("“{file}” is over {most} MB: use a smaller file.", places), 413);
  }
  const [, data] = (await contentsOf(file, "readAsDataURL")).split("base64,");
  if (data) return editor.post(route, { name: file.name, data });
  const message = _("“{file}” is neither a game file nor a picture that Tercet can read.", places);
  throw new Refusal(message, 400);
}

/**
 * Put pictures on the cards. Without a value to start `from`, they replace the emoji first.
 * @type {(editor: Editor, files: File[], from?: number) => Promise<void>}
 */
export function addPictures(editor, files, from) {
  return editor.attempt(from === undefined ? "start" : "pictures", async () => {
    const { palette } = editor;
    const ready = edited(editor.form, (form) => pictureFeature(form, palette));
    const { looks } = pictureFeature(ready, palette);
    /** @param {number} i */
    const later = (i) => Number(from === undefined ? looks[i] in ready.pictures : i < from);
    const values = [...looks.keys()].sort((a, b) => later(a) - later(b));
    const problems = [];
    const batch = `pictures ${Date.now()}`;
    for (const [i, file] of files.slice(0, values.length).entries()) {
      try {
        const { picture } = await upload(editor, "picture", file);
        editor.picking = "";
        editor.edit((form) => {
          if (picture.startsWith("data:image/jpeg")) suitPhotographs(form, palette);
          const look = store(form, file.name, picture);
          setPicture(pictureFeature(form, palette), values[i], look, file.name);
        }, batch);
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
    askForWord(editor);
    if (files.length > values.length) {
      problems.push(ngettext("A deck has {n} picture.", "A deck has {n} pictures.", values.length));
    }
    if (problems.length > 0) throw new Refusal([...new Set(problems)].join(" "), 400);
  });
}

/** Go to the first picture that lacks a word, unless something is being typed. @param {Editor} editor */
function askForWord({ form }) {
  const at = form.features.findIndex(({ draw }) => draw === "picture");
  const value = form.features[at]?.words.findIndex((word, i) => word === unnamed(i));
  const field = document.querySelector(`[data-value="${at}.${value}"] + input`);
  if (!(field instanceof HTMLInputElement)) return;
  if (document.activeElement?.matches("input:not([type=file]), textarea")) return;
  field.focus();
  field.select();
}

/** @type {(editor: Editor, file: File) => Promise<void>} */
export const setBack = (editor, file) =>
  editor.attempt("back", async () => {
    const { picture } = await upload(editor, "picture", file);
    editor.edit((form) => (form.back = store(form, file.name, picture)));
  });

/** @type {(editor: Editor, files: File[]) => unknown} */
export function takeFiles(editor, files) {
  const game = files.find((file) => !isPicture(file));
  if (game) return replaceDesign(editor, () => upload(editor, "open", game));
  return addPictures(editor, files);
}

/**
 * Take files wherever they land. A picture goes to the `data-drop` under it, if there is one.
 * @param {Editor} editor
 */
export function acceptDrops(editor) {
  /** @param {boolean} on */
  const hover = (on) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hover(true);
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || hover(false));
  /** @type {(event: Event, carried: DataTransfer | null) => void} */
  function land(event, carried) {
    const files = [...(carried?.files ?? [])];
    hover(false);
    if (files.length === 0) return;
    event.preventDefault();
    const target = event.target instanceof Element ? event.target : null;
    const place = target?.closest("[data-drop]")?.getAttribute("data-drop");
    if (!place || !files.every(isPicture)) takeFiles(editor, files);
    else if (place === "back") setBack(editor, files[0]);
    else addPictures(editor, files, Number(place));
  }
  addEventListener("drop", (event) => land(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    // Words copied from a document come with a picture of themselves.
    if (!event.clipboardData?.getData("text/plain")) land(event, event.clipboardData);
  });
}
