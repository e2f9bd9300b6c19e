// A feature's fields: how it is drawn, its name, and a look and a word for each value.

import { capital } from "../language/formats.js";
import { _ } from "../language/language.js";
import { button, changed, h } from "../ui/dom.js";
import { typing } from "../ui/fields.js";
import { fileButton, menu, problem, textBox } from "../ui/parts.js";
import { focusOn } from "../ui/screen.js";
import {
  addFeature,
  freeDrawings,
  newFeature,
  removeFeature,
  setLook,
  setPicture,
} from "./edits.js";
import { mistakeIn } from "./fields.js";
import { addPictures, PICTURES } from "./files.js";
import { shownCard } from "./preview.js";

/** @param {Editor} editor */
export function featureFields(editor) {
  const { form, palette } = editor;
  function add() {
    const free = freeDrawings(form, palette);
    const draw = free.find((each) => palette.drawings[each].swatches.length > 0) ?? free[0];
    editor.edit((form) => addFeature(form, newFeature(form, palette, draw)));
    focusOn(`[data-feature="${form.features.length}"] select`);
  }
  return [
    form.features.map((_feature, at) => feature(editor, at)),
    form.features.length < palette.claims[form.claim].most &&
      button(_("Add a feature"), add, { class: "add quiet" }),
  ];
}

/** @type {(editor: Editor, at: number) => Child} */
function feature(editor, at) {
  const { form, palette, proof } = editor;
  const { name, draw, words } = form.features[at];
  const field = `features.${at}`;
  const called = name.trim() || palette.drawings[draw].name;
  const free = [...new Set([...freeDrawings(form, palette, at), draw])];
  /** @type {[string, string][]} */
  const drawings = free.map((value) => [value, capital(palette.drawings[value].name)]);
  /** @param {any} to */
  const drawAs = (to) => editor.edit((form) => (form.features[at] = newFeature(form, palette, to)));
  /** @param {string} to */
  const rename = (to) => editor.edit((form) => (form.features[at].name = to), `${field}.name`);
  const alike = proof.spread?.lookalikes.filter((pair) => pair.feature === at) ?? [];
  const picked = words.findIndex((_word, value) => editor.picking === `${at}.${value}`);
  return h(
    "div.panel.stack.feature",
    { role: "group", "aria-label": capital(called), "data-feature": at },
    h(
      "div.naming",
      menu(drawings, draw, drawAs, { "aria-label": _("Drawn as") }),
      textBox(_("Name of the feature"), {
        placeholder: palette.drawings[draw].name,
        ...typing(name, rename, editor.isWrong(`${field}.name`)),
      }),
      button("×", () => editor.edit((form) => removeFeature(form, at)), {
        class: "quiet",
        "aria-label": _("Remove: {name}", { name: called }),
        disabled: form.features.length <= palette.claims[form.claim].fewest,
      }),
    ),
    h(
      "div.value-row.row",
      { "aria-busy": draw === "picture" && editor.busy === "pictures" },
      // A dot's first value is its absence.
      words.map((_word, i) => (draw !== "dot" || i > 0) && valueFields(editor, at, i)),
    ),
    mistakeIn(editor, field),
    picked >= 0 && picker(editor, at, picked),
    draw === "picture" && problem(editor.problems.pictures),
    alike.map(({ message, cards }) =>
      h("div.lookalikes.with-cue.beside", cards.map(shownCard), h("p.problem", message)),
    ),
  );
}

/** @type {(editor: Editor, draw: string, look: string) => Swatch} */
const swatchOf = ({ palette }, draw, look) =>
  palette.drawings[draw].swatches.find((swatch) => swatch.look === look) ?? {
    look,
    word: draw === "picture" || draw === "word" ? "" : look,
    colour: look.startsWith("#") ? look : "",
  };

/** @type {(editor: Editor, swatch: Swatch) => Child} */
function sample({ form }, { look, svg, colour }) {
  if (svg) return h("span.sample", { key: "drawn", svg, "aria-hidden": true });
  if (colour) return h("span.sample.paint", { vars: { paint: colour } });
  if (look in form.pictures) return h("img.sample", { src: form.pictures[look], alt: "" });
  return h("span.sample.emoji", { "aria-hidden": true }, look);
}

/** @type {(editor: Editor, at: number, value: number) => Child} */
function valueFields(editor, at, value) {
  const { draw, looks, words } = editor.form.features[at];
  const swatch = swatchOf(editor, draw, looks[value]);
  const id = `${at}.${value}`;
  const faulty = editor.mistake?.field.replace(`features.${at}.`, "");
  /** @param {string} key */
  const blamed = (key) => faulty === key || faulty === `${key}.${value}`;
  /** @type {(list: "looks" | "words") => (typed: string) => void} */
  const into = (list) => (typed) =>
    editor.edit((form) => (form.features[at][list][value] = typed), `${list} ${id}`);
  function toggle() {
    editor.picking = editor.picking === id ? "" : id;
    if (editor.picking) focusOn(".feature .picker :is([aria-pressed=true], [type=file])");
  }
  return h(
    "div.value.stack.tight",
    { "data-drop": draw === "picture" && String(value) },
    // A game file may print one word on the card and say another.
    draw === "word" &&
      looks.some(Boolean) &&
      textBox(_("Words on cards"), typing(looks[value], into("looks"), blamed("looks"))),
    draw !== "word" &&
      button(sample(editor, swatch), toggle, {
        class: ["look", blamed("looks") && "wrong"],
        "data-value": id,
        "aria-label": _("Change: {name}", { name: words[value] || swatch.word }),
        "aria-expanded": editor.picking === id,
      }),
    textBox(_("Word {number}", { number: value + 1 }), {
      placeholder: swatch.word,
      autocapitalize: "none",
      ...typing(words[value], into("words"), blamed("values")),
    }),
  );
}

/** The looks that one value could have. @type {(editor: Editor, at: number, value: number) => Child} */
function picker(editor, at, value) {
  const { draw, looks } = editor.form.features[at];
  const { swatches } = editor.palette.drawings[draw];
  const id = `${at}.${value}`;
  const set = draw === "picture" ? setPicture : setLook;
  /** @type {(look: string, field?: string) => void} */
  const choose = (look, field) => editor.edit((form) => set(form.features[at], value, look), field);
  function close() {
    editor.picking = "";
    focusOn(`[data-value="${id}"]`);
  }
  const props = {
    key: id,
    onkeydown: (/** @type {KeyboardEvent} */ e) => void (e.key === "Escape" && close()),
  };
  if (draw === "picture") {
    const oninput = changed(({ value }) => value.trim() && choose(value.trim(), `emoji ${id}`));
    /** @param {File[]} files */
    function take(files) {
      close();
      addPictures(editor, files, value);
    }
    const chooser = fileButton(_("Choose a picture"), take, { accept: PICTURES, multiple: true });
    return h("div.row.picker", props, chooser, textBox(_("Or type an emoji"), { oninput }));
  }
  const buttons = swatches.map((swatch) => {
    function pick() {
      choose(swatch.look);
      close();
    }
    const pressed = swatch.look === looks[value];
    const named = { "aria-label": swatch.word, title: swatch.word, "aria-pressed": pressed };
    return button(sample(editor, swatch), pick, { class: "look", ...named });
  });
  const { colour } = swatchOf(editor, draw, looks[value]);
  const own = h("input", { type: "color", ...typing(colour, (to) => choose(to, `colour ${id}`)) });
  const mixed = colour && h("label.choice.amount", own, _("Another colour"));
  return h("div.row.picker", props, buttons, mixed);
}
