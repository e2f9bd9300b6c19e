// Files that are dropped, pasted or chosen: pictures go on the cards, and a game replaces the form.

import { _, ngettext } from "../language/language.js";
import { messageOf, Refusal } from "../refusal.js";
import { askFirst } from "../ui/dialog.js";
/** @import {Editor} from "./editor.js" */
import { shelve, unshelve } from "./earlier-designs.js";
import {
  suitingPhotographs,
  unnamed,
  withPicture,
  withPictureFeature,
  withStored,
} from "./edits.js";

export const PICTURES = "image/png,image/jpeg,image/svg+xml,image/webp,image/gif,.heic,.heif";

/** @param {File} file */
const isPicture = ({ type, name }) =>
  type.startsWith("image/") || /\.(svg|png|jpe?g|webp|gif|hei[cf])$/i.test(name);

/**
 * Put unsaved work on the shelf, and go on. Only if that fails is there anything to ask.
 * @type {(editor: Editor, start: () => unknown) => Promise<unknown>}
 */
async function putAside(editor, start) {
  if (editor.form === editor.safe || (await shelve(editor.form))) return start();
  askFirst(_("Replace your unsaved design?"), _("Replace"), start);
}

/** @type {(editor: Editor, load: () => Promise<OpenedFile>) => Promise<void>} */
export const replaceDesign = (editor, load) =>
  editor.attempt("start", async () => {
    const { form, assumed } = await load();
    await putAside(editor, () => editor.startFrom(form, assumed));
  });

/** @type {(editor: Editor, design: import("./earlier-designs.js").Shelved) => Promise<void>} */
export const resumeDesign = (editor, design) =>
  editor.attempt("start", () =>
    putAside(editor, async () => {
      editor.resume({ ...editor.palette.blank, ...design.form });
      if (editor.kept) await unshelve(design);
    }),
  );

/**
 * Put pictures on the cards. Without a value to start `from`, they replace the emoji first.
 * @type {(editor: Editor, files: File[], from?: number) => Promise<void>}
 */
export function addPictures(editor, files, from) {
  return editor.attempt(from === undefined ? "start" : "pictures", async () => {
    const [ready, at] = withPictureFeature(editor.form, editor.palette);
    const values = ready.features[at].looks.map((_look, i) => i);
    /** @param {number} i */
    const later = (i) =>
      Number(from === undefined ? ready.features[at].looks[i] in ready.pictures : i < from);
    values.sort((a, b) => later(a) - later(b));
    const problems = [];
    const batch = `pictures ${Date.now()}`;
    for (const [i, file] of files.slice(0, values.length).entries()) {
      try {
        const { picture } = await editor.upload("picture", file);
        // The form may have been edited while the picture was away.
        const { form: now, palette } = editor;
        const base = picture.startsWith("data:image/jpeg") ? suitingPhotographs(now, palette) : now;
        const [form, at] = withPictureFeature(base, palette);
        editor.picking = "";
        editor.edit(withPicture(form, at, values[i], file.name, picture), batch);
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
  if (document.activeElement?.matches("input, textarea")) return;
  field.focus();
  field.select();
}

/** @type {(editor: Editor, file: File) => Promise<void>} */
export const setBack = (editor, file) =>
  editor.attempt("back", async () => {
    const { picture } = await editor.upload("picture", file);
    const [form, back] = withStored(editor.form, file.name, picture);
    editor.edit({ ...form, back });
  });

/** @type {(editor: Editor, files: File[]) => unknown} */
export function takeFiles(editor, files) {
  const game = files.find((file) => !isPicture(file));
  if (game) return replaceDesign(editor, () => editor.upload("open", game));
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
