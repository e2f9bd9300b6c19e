// /design: a form, and beside it the cards that it makes.

import { _ } from "../language/language.js";
import { request } from "../transport.js";
import { button, h } from "../ui/dom.js";
import { fileButton, fold, problem } from "../ui/parts.js";
import { focusOn, heading, page, show } from "../ui/screen.js";
import { actions } from "./actions.js";
import { comparisonPanel } from "./comparison.js";
import { earlierDesigns, readShelf, replaceDesign } from "./earlier-designs.js";
import { Editor } from "./editor.js";
import { featureFields } from "./features.js";
import { playFields, textField } from "./fields.js";
import { acceptDrops, addPictures, PICTURES, takeFiles } from "./files.js";
import { proofOf } from "./preview.js";
import { awaitRights } from "./rights.js";

let choosing = false;

async function toggleChoices() {
  await readShelf();
  choosing = !choosing;
}

function chosen() {
  choosing = false;
  focusOn(".begin");
}

/** @type {(editor: Editor, games: Listed[]) => Child} */
function beginnings(editor, games) {
  /** @type {(title: string, load: () => Promise<OpenedFile>) => Child} */
  const choice = (title, load) =>
    button(title, () => {
      chosen();
      replaceDesign(editor, load);
    });
  const blank = choice(_("A new deck"), async () => ({ form: editor.palette.blank, assumed: [] }));
  /** @param {Listed} game */
  const copy = ({ id, title }) =>
    choice(title, () => request(`/api/design/from/${encodeURIComponent(id)}`));
  const [first, others] = [false, true].map((more) => games.filter((game) => game.more === more));
  const more = fold(_("More games"), h("div.row", others.map(copy)));
  const undoing = { disabled: editor.earlier.length === 0, "data-repeats": true };
  return [
    h(
      "div.row",
      button(_("Start from…"), toggleChoices, { class: "begin", "aria-expanded": choosing }),
      fileButton(_("Open a file"), (files) => takeFiles(editor, files)),
      button(_("Undo"), () => editor.undo(), undoing),
    ),
    choosing && [earlierDesigns(editor, chosen), h("div.row.picker", blank, first.map(copy), more)],
  ];
}

/** @param {Editor} editor */
function invitation(editor) {
  const { form, palette } = editor;
  const possible = palette.allowed && palette.claims[form.claim].drawings.includes("picture");
  const shown = form.features.find(({ draw }) => draw === "picture")?.looks;
  if (!possible || shown?.every((look) => look in form.pictures)) return null;
  return fileButton(
    [h("b", _("Add your pictures")), h("small", _("Choose them, or drop them here."))],
    (files) => addPictures(editor, files),
    { accept: PICTURES, multiple: true },
    { class: "dropzone", "aria-busy": editor.busy === "start" },
  );
}

/** @param {Editor} editor */
function assumptions({ assumed }) {
  const lines = assumed.map((line) => h("li", line));
  const title = h("summary", _("What the file left open"));
  const list = h("ul", { lang: "en", dir: "ltr" }, lines);
  return lines.length > 0 && h("details.panel", { open: true }, title, list);
}

export async function openDesign() {
  /** @type {[Palette, Listed[]]} */
  const [palette, games] = await Promise.all([request("/api/design"), request("/api/games")]);
  const editor = new Editor(palette);
  const comparison = comparisonPanel(editor);
  acceptDrops(editor);
  awaitRights(editor);
  show(() =>
    page(
      { key: "design", title: _("Design a deck") },
      h("div.row.apart", heading(_("Design a deck")), beginnings(editor, games)),
      h(
        "div.columns.bench",
        h(
          "div.stack.fields",
          invitation(editor),
          problem(editor.problems.start),
          assumptions(editor),
          textField(editor, "title", _("Title"), { placeholder: _("My game"), class: "title" }),
          featureFields(editor),
          playFields(editor),
          comparison(),
        ),
        h("div.proof.upright", proofOf(editor), actions(editor)),
      ),
    ),
  );
  await editor.refresh();
}
