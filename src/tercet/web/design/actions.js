// What a finished design is for: playing, a class, printing and saving.

import { _ } from "../language/language.js";
import { newClass, newRoom } from "../new-room.js";
import { goTo, request, requestFile } from "../transport.js";
/** @import {Editor} from "./editor.js" */
import { button, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { focusOn } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { PATIENCE } from "./editor.js";
import { hasField, mistakeNote, problemNote } from "./fields.js";
import { rightsField } from "./rights.js";

/** @param {Editor} editor */
const stem = ({ form }) => form.title.replace(/[\s\\/:*?"<>|.]+/g, " ").trim() || _("My game");

/** @param {Editor} editor */
const play = async (editor) => newRoom(await editor.offer());

/** @param {Editor} editor */
const teach = async (editor) => newClass(await editor.offer());

/** In the ink that is on show. @type {(editor: Editor, file: string, name: string) => Promise<void>} */
async function printOut(editor, file, name) {
  const { id } = await editor.offer();
  const choices = new URLSearchParams({ ink: editor.black ? "black" : "colour" });
  if (editor.form.back) choices.set("backs", "true");
  download(await requestFile(`/api/print/${id}/${file}.pdf?${choices}`), `${name}.pdf`);
}

/** @param {Editor} editor */
const print = (editor) => printOut(editor, "kit", stem(editor));

/** @param {Editor} editor */
const printKey = (editor) => printOut(editor, "key", `${stem(editor)}-key`);

/** @param {Editor} editor */
async function printMore(editor) {
  goTo(`/print?game=${(await editor.offer()).id}${editor.black ? "&ink=black" : ""}`);
}

/** @param {Editor} editor */
async function save(editor) {
  const { form } = editor;
  const { text } = await request("/api/design/file", form, PATIENCE);
  download(new Blob([text], { type: "application/toml" }), `${stem(editor)}.toml`);
  editor.safe = form;
}

/** It holds no pictures, so the design is not yet safe. @param {Editor} editor */
async function exportDesign(editor) {
  const { text } = await request("/api/design/export", editor.form, PATIENCE);
  download(new Blob([text], { type: "text/markdown" }), `${stem(editor)}.md`);
}

/** @param {Editor} editor */
export function actions(editor) {
  const { allowed } = editor.palette;
  const trouble = editor.loader.problem;
  /** @type {(label: string, act: (editor: Editor) => Promise<unknown>, look?: string) => Child} */
  function action(label, act, look) {
    const field = `action ${label}`;
    const press = () =>
      editor.mistake ? showMistake(editor) : editor.attempt(field, () => act(editor));
    return button(label, press, {
      class: look,
      disabled:
        editor.busy.startsWith("action") || (!allowed && act !== save && act !== exportDesign),
      "aria-busy": editor.busy === field,
    });
  }
  return h(
    "div.stack.tight.doing",
    h(
      "div.answers.roomy",
      action(_("Play"), play, "primary"),
      action(_("Print"), print),
      editor.proof.has_key && action(_("The key"), printKey),
      action(_("Save"), save),
    ),
    h(
      "div.row.apart",
      allowed && action(_("A class"), teach, "quiet"),
      allowed && action(_("Kits, keys and worksheets"), printMore, "quiet"),
      action(_("Save for boardgameBuilder"), exportDesign, "quiet"),
    ),
    rightsField(editor),
    editor.problem.field.startsWith("action") && problemNote(editor, editor.problem.field),
    editor.mistake && !hasField(editor) && mistakeNote(editor),
    trouble &&
      h(
        "div.row.apart",
        h("p.problem", trouble),
        button(_("Try again"), () => editor.refresh(), { class: "quiet" }),
      ),
    !editor.kept && h("p.problem", _("This browser cannot keep your design. Save it.")),
  );
}

/** @param {Editor} editor */
function showMistake({ mistake }) {
  focusOn(".design [aria-invalid=true], .design .look.wrong");
  document.getElementById("mistake")?.scrollIntoView({ block: "center" });
  announce(mistake?.message ?? "");
}
