// /design: a form, and beside it the cards that it makes.

import { day } from "../language/formats.js";
import { _ } from "../language/language.js";
import { request } from "../transport.js";
import { askFirst } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { fileButton } from "../ui/parts.js";
import { focusOn, heading, page, show } from "../ui/screen.js";
import { actions } from "./actions.js";
import { Comparison } from "./comparison.js";
import { shelved, unshelve } from "./earlier-designs.js";
import { Editor } from "./editor.js";
import { featureFields } from "./features.js";
import { playFields, problemNote, titleField } from "./fields.js";
import {
  acceptDrops,
  addPictures,
  PICTURES,
  replaceDesign,
  resumeDesign,
  takeFiles,
} from "./files.js";
import { proofOf } from "./preview.js";
import { awaitRights } from "./rights.js";

/** @import {Shelved} from "./earlier-designs.js" */

let choosing = false;
/** @type {Shelved[]} */
let earlier = [];

/** @param {boolean} on */
async function offer(on) {
  if (on) earlier = await shelved();
  choosing = on;
}

function chosen() {
  choosing = false;
  focusOn(".begin");
}

/** @type {(editor: Editor, design: Shelved) => Child} */
function earlierDesign(editor, design) {
  const name = design.form.title.trim() || _("My game");
  const question = _("Remove: {name}", { name });
  function resume() {
    chosen();
    resumeDesign(editor, design);
  }
  const remove = () =>
    askFirst(question, _("Remove"), () => unshelve(design).then(() => offer(true)));
  return h(
    "span.shelved",
    { key: design.id },
    button([h("bdi", name), h("small", day(design.date))], resume),
    button("×", remove, { class: "quiet", "aria-label": question }),
  );
}

/** @type {(editor: Editor, games: Listed[]) => Child} */
function beginnings(editor, games) {
  /** @param {string} [id] */
  function from(id) {
    chosen();
    const blank = async () => ({ form: editor.palette.blank, assumed: [] });
    replaceDesign(editor, id ? () => request(`/api/design/from/${encodeURIComponent(id)}`) : blank);
  }
  return [
    h(
      "div.row",
      button(_("Start from…"), () => offer(!choosing), {
        class: "begin",
        "aria-expanded": choosing,
      }),
      fileButton(_("Open a file"), (files) => takeFiles(editor, files)),
      button(_("Undo"), () => editor.undo(), {
        disabled: editor.earlier.length === 0,
        "data-repeats": true,
      }),
    ),
    choosing &&
      earlier.length > 0 &&
      h(
        "div.row.picker",
        h("h2", _("Your earlier designs")),
        earlier.map((design) => earlierDesign(editor, design)),
      ),
    choosing &&
      h(
        "div.row.picker",
        button(_("A new deck"), () => from()),
        games.map(({ id, title }) => button(title, () => from(id))),
      ),
  ];
}

/** @param {Editor} editor */
function invitation(editor) {
  const { form, palette } = editor;
  const possible = palette.allowed && palette.claims[form.claim].drawings.includes("picture");
  const shown = form.features.find(({ draw }) => draw === "picture")?.looks;
  const full = shown?.every((look) => look in form.pictures);
  const words = [h("b", _("Add your pictures")), h("small", _("Choose them, or drop them here."))];
  return (
    possible &&
    !full &&
    fileButton(
      words,
      (files) => addPictures(editor, files),
      { accept: PICTURES, multiple: true },
      { class: "dropzone", "aria-busy": editor.busy === "start" },
    )
  );
}

/** @param {Editor} editor */
const assumptions = ({ assumed }) =>
  assumed.length > 0 &&
  h(
    "details.panel",
    { open: true },
    h("summary", _("What the file left open")),
    h(
      "ul",
      { lang: "en", dir: "ltr" },
      assumed.map((line) => h("li", line)),
    ),
  );

export async function openDesign() {
  /** @type {[Palette, Listed[]]} */
  const [palette, games] = await Promise.all([request("/api/design"), request("/api/games")]);
  const editor = new Editor(palette);
  const comparison = new Comparison(editor);
  acceptDrops(editor);
  awaitRights(editor);
  show(() =>
    page(
      { key: "design", title: _("Design a deck") },
      h("div.row.apart", heading(_("Design a deck")), beginnings(editor, games)),
      h(
        "div.stack.loose.bench",
        h(
          "div.stack.fields",
          invitation(editor),
          problemNote(editor, "start"),
          assumptions(editor),
          titleField(editor),
          featureFields(editor),
          playFields(editor),
          comparison.draw(),
        ),
        h("div.proof.upright", proofOf(editor), actions(editor)),
      ),
    ),
  );
  await editor.refresh();
}
