// The form's fields other than the features, and how any field shows its mistake.

import { _, N_, ngettext } from "../language/language.js";
import { button, h } from "../ui/dom.js";
import { labelled, mistakeNote, typing } from "../ui/fields.js";
import { fileButton, fold, menu, problem, radio } from "../ui/parts.js";
import { setOption } from "./edits.js";
import { PICTURES, setBack } from "./files.js";

/** @type {Record<string, string>} */
const PLAYS = {
  circle: N_("Take equal turns"),
  race: N_("Race to call first"),
  sprint: N_("The deck never runs out"),
  hunt: N_("Find them all"),
};

/** Those that have a place on the page, under which their mistakes are told. */
const PLACED =
  /^(title|summary|rules|credit|language|questions|back|options\.(table|sets)|features\.\d)\b/;

/** @type {(editor: Editor, field: string) => Child} */
export const mistakeIn = (editor, field) =>
  editor.isWrong(field) && mistakeNote(editor.mistake?.message);

/** A mistake that has no field to stand beside. @param {Editor} editor */
export const otherMistake = ({ mistake }) =>
  mistake && !PLACED.test(mistake.field) && mistakeNote(mistake.message);

/**
 * @param {Editor} editor
 * @param {string} field
 * @param {string} label
 * @param {Props} [props] With `rows`, it holds several lines.
 * @param {(form: Form, typed: string) => unknown} [write] For a field that is not a plain text.
 */
export function textField(editor, field, label, props, write) {
  write ??= (form, typed) => Reflect.set(form, field, typed);
  const act = (/** @type {string} */ typed) => editor.edit((form) => write(form, typed), field);
  const typed = typing(Reflect.get(editor.form, field), act, editor.isWrong(field));
  const box = h(props?.rows ? "textarea" : "input", { dir: "auto", ...typed, ...props });
  return h("div.stack.tight", labelled(label, box), mistakeIn(editor, field));
}

/** The menus of the options that the design offers. @type {(proof: Proof, options: Form["options"], choose: (name: string, value: string) => unknown) => Child} */
export const optionMenus = (proof, options, choose) =>
  proof.choices?.map(({ name, label, values }) => {
    const chosen = options[name] ?? proof.options?.[name];
    const list = menu(Object.entries(values ?? {}), chosen, (to) => choose(name, to));
    return labelled(label, list);
  });

/** @param {Editor} editor */
export function playFields(editor) {
  const { form, palette, proof } = editor;
  const ways = palette.claims[form.claim].plays.map((play) =>
    radio("play", _(PLAYS[play]), play === form.play, () => editor.edit((f) => (f.play = play))),
  );
  /** @type {(name: string, label: string, usual?: number) => Child} */
  function amount(name, label, usual) {
    const value = String(form.options[name] ?? "");
    const props = { value, placeholder: !value && usual, inputmode: "numeric" };
    return textField(editor, `options.${name}`, label, props, ({ options }, typed) =>
      setOption(options, name, typed),
    );
  }
  return h(
    "div.panel.stack",
    h("fieldset", h("legend", _("How to play")), h("div.ways", ways)),
    optionMenus(proof, form.options, (name, to) => editor.edit((f) => (f.options[name] = to))),
    h(
      "div.ways",
      amount("table", _("Cards on the table"), proof.figures?.table),
      ["circle", "hunt"].includes(form.play) &&
        amount("sets", _("Matches among them"), proof.sets || undefined),
    ),
    form.cards.length > 0 &&
      h(
        "div.row.apart",
        ngettext("Only {n} card is used.", "Only {n} cards are used.", form.cards.length),
        button(_("Use every card"), () => editor.edit((form) => (form.cards = []))),
      ),
    fold(_("More options"), moreFields(editor)),
  );
}

/** @param {Editor} editor */
function moreFields(editor) {
  const lines = { value: editor.form.questions.join("\n"), rows: 3 };
  return h(
    "div.stack",
    backField(editor),
    textField(editor, "summary", _("Description"), { rows: 2 }),
    textField(editor, "rules", _("A rule of your own"), { rows: 3 }),
    textField(editor, "credit", _("Made by"), { rows: 2 }),
    textField(editor, "language", _("Language of your words, such as fr")),
    textField(editor, "questions", _("To talk about"), lines, (form, typed) => {
      form.questions = typed.split("\n");
    }),
  );
}

/** @param {Editor} editor */
function backField(editor) {
  const { back, pictures } = editor.form;
  const image = back in pictures && h("img.sample", { src: pictures[back], alt: _("Card backs") });
  const remove = () => editor.edit((form) => (form.back = ""));
  return h(
    "fieldset.stack.tight",
    { "data-drop": "back" },
    h("legend", _("Card backs")),
    h(
      "div.row",
      back && h("span.back", image || h("span.sample.emoji", back)),
      fileButton(_("Choose a picture"), ([file]) => setBack(editor, file), { accept: PICTURES }),
      back && button(_("Remove"), remove, { class: "quiet" }),
    ),
    mistakeIn(editor, "back"),
    problem(editor.problems.back),
  );
}
