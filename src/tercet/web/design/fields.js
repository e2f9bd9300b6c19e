// The form's fields other than the features, and how any field shows its mistake.

import { _, N_, ngettext } from "../language/language.js";
/** @import {Editor} from "./editor.js" */
import { button, changed, h } from "../ui/dom.js";
import { fileButton, flagged, fold, menu, radio } from "../ui/parts.js";
import { withOption } from "./edits.js";
import { PICTURES, setBack } from "./files.js";

/** @type {Record<string, string>} */
const PLAYS = {
  circle: N_("Take equal turns"),
  race: N_("Race to call first"),
  sprint: N_("The deck never runs out"),
  hunt: N_("Find them all"),
};

/** Those that wait behind “More options”, each with its label and its height in rows. */
const TEXTS = /** @type {const} */ ([
  ["summary", N_("Description"), 2],
  ["rules", N_("A rule of your own"), 3],
  ["credit", N_("Made by"), 2],
  ["language", N_("Language of your words, such as fr"), 0],
]);
const FOLDED = [...TEXTS.map(([key]) => key), "questions", "back"];
const UNFOLDED = ["title", "options.table", "options.sets"];

/** Whether the mistake is in this field, named as "features.1.name" is. @type {(editor: Editor, field: string) => boolean} */
export const isWrong = ({ mistake }, field) =>
  `${mistake?.path.join(".")}.`.startsWith(`${field}.`);

/** Whether the mistake has a field to stand beside. @param {Editor} editor */
export const hasField = (editor) =>
  [...UNFOLDED, ...FOLDED].some((field) => isWrong(editor, field)) ||
  editor.form.features.some((_feature, i) => isWrong(editor, `features.${i}`));

/** @param {Editor} editor */
export const mistakeNote = ({ mistake }) =>
  h("p.problem", { id: "mistake", dir: "auto" }, mistake?.message);

/** Why a file or a press failed. @type {(editor: Editor, field: string) => Child} */
export const problemNote = ({ problem }, field) =>
  problem.field === field && h("p.problem", { dir: "auto" }, problem.message);

/**
 * @param {Editor} editor
 * @param {string} field
 * @param {string} label
 * @param {Props} props With `rows`, it holds several lines.
 * @param {(typed: string) => Partial<Form>} change
 */
function textField(editor, field, label, props, change = (typed) => ({ [field]: typed })) {
  const wrong = isWrong(editor, field);
  const oninput = changed(({ value }) => editor.edit({ ...editor.form, ...change(value) }, field));
  const all = { oninput, dir: "auto", autocomplete: "off", ...flagged(wrong), ...props };
  return h(
    "div.stack.tight",
    h("label.stack.tight", h("b", label), h(props.rows ? "textarea" : "input", all)),
    wrong && mistakeNote(editor),
  );
}

/** @param {Editor} editor */
export const titleField = (editor) =>
  textField(editor, "title", _("Title"), {
    value: editor.form.title,
    placeholder: _("My game"),
    class: "title",
  });

/** @param {Editor} editor */
export function playFields(editor) {
  const { form, palette } = editor;
  const ways = palette.claims[form.claim].plays.map((play) =>
    radio("play", _(PLAYS[play]), play === form.play, () => editor.edit({ ...editor.form, play })),
  );
  return h(
    "div.panel.stack",
    h("fieldset", h("legend", _("How to play")), h("div.ways", ways)),
    optionFields(editor),
    form.cards.length > 0 &&
      h(
        "div.row.apart",
        ngettext("Only {n} card is used.", "Only {n} cards are used.", form.cards.length),
        button(_("Use every card"), () => editor.edit({ ...editor.form, cards: [] })),
      ),
    moreFields(editor),
  );
}

/** @type {(choice: Choice, chosen: unknown, choose: (value: string) => unknown) => Child} */
export const choiceField = ({ label, values }, chosen, choose) =>
  h("label.stack.tight", h("b", label), menu(Object.entries(values ?? {}), chosen, choose));

/** @param {Editor} editor */
function optionFields(editor) {
  const { form, proof } = editor;
  /** @type {(name: string, label: string, usual?: number) => Child} */
  function amount(name, label, usual) {
    const placeholder = name in form.options ? null : usual;
    const props = { value: String(form.options[name] ?? ""), placeholder, inputmode: "numeric" };
    const change = (/** @type {string} */ typed) => withOption(editor.form, name, typed);
    return textField(editor, `options.${name}`, label, props, change);
  }
  const menus = proof.choices?.map((choice) =>
    choiceField(choice, form.options[choice.name] ?? proof.options?.[choice.name], (value) =>
      editor.edit(withOption(editor.form, choice.name, value)),
    ),
  );
  return [
    menus,
    h(
      "div.ways",
      amount("table", _("Cards on the table"), proof.figures?.table),
      ["circle", "hunt"].includes(form.play) &&
        amount("sets", _("Matches among them"), proof.sets || undefined),
    ),
  ];
}

/** @param {Editor} editor */
function moreFields(editor) {
  const { form } = editor;
  const texts = TEXTS.map(([key, label, rows]) =>
    textField(editor, key, _(label), { value: form[key], rows: rows || null }),
  );
  const lines = { value: form.questions.join("\n"), rows: 3 };
  const questions = textField(editor, "questions", _("To talk about"), lines, (typed) => ({
    questions: typed.split("\n"),
  }));
  const hidden = FOLDED.some((field) => isWrong(editor, field));
  return fold(
    _("More options"),
    h(
      "div.stack",
      // Opening the fold by a property would close it again once the mistake is mended.
      hidden && h("span", { hidden: true, mounted: unfold }),
      backField(editor),
      texts,
      questions,
    ),
  );
}

/** @param {Element} inside */
const unfold = (inside) =>
  queueMicrotask(() => inside.closest("details")?.setAttribute("open", ""));

/** @param {Editor} editor */
function backField(editor) {
  const { back, pictures } = editor.form;
  const shown = back in pictures ? h("img", { src: pictures[back], alt: _("Card backs") }) : back;
  return h(
    "fieldset.stack.tight",
    { "data-drop": "back" },
    h("legend", _("Card backs")),
    h(
      "div.row",
      back && h("span.back", shown),
      fileButton(_("Choose a picture"), ([file]) => setBack(editor, file), { accept: PICTURES }),
      back &&
        button(_("Remove"), () => editor.edit({ ...editor.form, back: "" }), { class: "quiet" }),
    ),
    isWrong(editor, "back") && mistakeNote(editor),
    problemNote(editor, "back"),
  );
}
