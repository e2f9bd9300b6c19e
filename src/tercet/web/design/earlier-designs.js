// Designs that were put aside for another. Pictures would soon fill localStorage, which also holds
// past games, so these are in IndexedDB.

import { day, today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { database, result } from "../storage/database.js";
import { askFirst } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";

/** As they were last read, the newest first. @type {{id: number, date: string, form: Form}[]} */
let shelved = [];

const shelf = database("tercet.designs", 1, { designs: { keyPath: "id", autoIncrement: true } });

/** @type {(act: (designs: IDBObjectStore) => IDBRequest) => Promise<any>} */
const onShelf = (act) => shelf("readwrite", ([designs]) => result(act(designs)));

export async function readShelf() {
  shelved = (await onShelf((designs) => designs.getAll()).catch(() => [])).reverse();
}

/** Whether it is on the shelf now: storage may be forbidden or full. @param {Form} form */
async function shelve(form) {
  await readShelf();
  const text = JSON.stringify(form);
  if (shelved.some((kept) => JSON.stringify(kept.form) === text)) return true;
  return onShelf((designs) => designs.add({ date: today(), form })).then(Boolean, () => false);
}

/** @param {number} id */
const unshelve = (id) => onShelf((designs) => designs.delete(id)).then(readShelf);

/**
 * Put unsaved work on the shelf, and start another design. Only if that fails is there anything to ask.
 * @type {(editor: Editor, load: () => Promise<OpenedFile>, after?: () => unknown) => Promise<void>}
 */
export const replaceDesign = (editor, load, after) =>
  editor.attempt("start", async () => {
    const opened = await load();
    function start() {
      editor.startFrom(opened);
      return after?.();
    }
    if (editor.form === editor.safe || (await shelve(editor.form))) return start();
    askFirst(_("Replace your unsaved design?"), _("Replace"), start);
  });

/** @type {(editor: Editor, chosen: () => void) => Child} */
export function earlierDesigns(editor, chosen) {
  const items = shelved.map(({ id, date, form }) => {
    const name = form.title.trim() || _("My game");
    const question = _("Remove: {name}", { name });
    /** The editor now has the only copy, so Undo must not take it away. */
    function taken() {
      editor.safe = editor.palette.blank;
      editor.earlier = [];
      return editor.kept && unshelve(id);
    }
    function resume() {
      chosen();
      replaceDesign(editor, async () => ({ form, assumed: [] }), taken);
    }
    const remove = () => askFirst(question, _("Remove"), () => unshelve(id));
    return h(
      "span.shelved.beside",
      { key: id },
      button([h("bdi", name), h("small", day(date))], resume),
      button("×", remove, { class: "quiet", "aria-label": question }),
    );
  });
  return items.length > 0 && h("div.row.picker", h("h2", _("Your earlier designs")), items);
}
