// Pieces that several screens draw alike: folds, menus, refusals, radio buttons, links and tables.

import { _ } from "../language/language.js";
import { address } from "../transport.js";
import { changed, h } from "./dom.js";

/** @type {(title: Child, ...content: Child[]) => Child} */
export const fold = (title, ...content) => h("details", h("summary", title), content);

/**
 * A drop-down list.
 * @param {[value: string | number, words: string, ...unknown[]][]} options
 * @param {unknown} chosen
 * @param {(value: string) => unknown} act
 * @param {Props} [props]
 */
export function menu(options, chosen, act, props) {
  const items = options.map(([value, words]) => h("option", { value: String(value) }, words));
  const onchange = changed(({ value }) => act(value));
  return h("select", { value: String(chosen), onchange, ...props }, items);
}

/**
 * A drop-down list of games: those that lead, and then the others under one heading.
 * @param {{id: string, title: string, more?: boolean}[]} games
 * @param {string} chosen
 * @param {(id: string) => unknown} act
 * @param {Props} [props] Its `prompt` is shown while `chosen` is "".
 */
export function gameMenu(games, chosen, act, { prompt, ...props } = {}) {
  /** @param {boolean} others */
  const items = (others) =>
    games
      .filter(({ more = false }) => more === others)
      .map(({ id, title }) => h("option", { value: id }, title));
  const onchange = changed(({ value }) => act(value));
  return h(
    "select",
    { key: games.length, value: chosen, onchange, "aria-label": prompt ?? _("Game"), ...props },
    prompt && h("option", { value: "", hidden: true }, prompt),
    items(false),
    items(true).length > 0 && h("optgroup", { label: _("More games") }, items(true)),
  );
}

/** On a phone, what a button opens may lie off the screen. @param {HTMLElement} opened */
export const reveal = (opened) => opened.scrollIntoView({ block: "nearest" });

/** A refusal, if there is one, which brings itself into view. @param {string | false} words */
export const problem = (words) => words && h("p.problem", { key: words, mounted: reveal }, words);

/** @type {(name: string, words: Child, checked: boolean, choose: () => unknown) => Child} */
export const radio = (name, words, checked, onchange) =>
  h("label.choice", h("input", { type: "radio", name, checked, onchange }), words);

/** A box for a few words, which shows its label while it is empty. @type {(label: string, props: Props) => Child} */
export const textBox = (placeholder, props) =>
  h("input", {
    placeholder,
    "aria-label": placeholder,
    dir: "auto",
    autocomplete: "off",
    ...props,
  });

/** For a field, whose mistake is told by the element `#mistake`. @type {(wrong: boolean) => Props} */
export const flagged = (wrong) => ({
  "aria-invalid": wrong || null,
  "aria-describedby": wrong ? "mistake" : null,
});

/** @type {(words: Child, path: string, props?: Props) => Child} */
export const link = (words, path, props) => h("a", { href: address(path), ...props }, words);

/**
 * Each row's first cell is its heading.
 * @type {(titles: Child[], rows: Child[][], about?: {look?: string, caption?: string}) => Child}
 */
export function table(titles, rows, { look, caption } = {}) {
  const head = titles.map((title) => (title ? h("th", { scope: "col" }, title) : h("td")));
  const body = rows.map(([name, ...rest]) => {
    const cells = rest.map((cell) => h("td", cell));
    return h("tr", h("th", { scope: "row" }, name), cells);
  });
  const named = caption && h("caption.unseen", caption);
  return h("table", { class: look }, named, h("thead", h("tr", head)), h("tbody", body));
}

/**
 * A button that opens the device's own chooser.
 * @type {(label: Child, take: (files: File[]) => unknown, input?: Props, props?: Props) => Child}
 */
export function fileButton(label, take, input = {}, props = {}) {
  const onchange = changed((chooser) => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    return files.length > 0 && take(files);
  });
  const chooser = h("input", { type: "file", hidden: true, onchange, ...input });
  /** @param {{currentTarget: any}} event */
  const onclick = ({ currentTarget }) => currentTarget.nextSibling.click();
  return [h("button", { type: "button", onclick, ...props }, label), chooser];
}
