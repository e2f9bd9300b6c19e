// What goes round a room's screens. A room that is part of a page leaves its title and scroll alone.

import { _ } from "../language/language.js";
import { h } from "../ui/dom.js";
import { heading, page } from "../ui/screen.js";

/** @type {(room: Room, key: string, ...content: Child[]) => Child} */
export const scrollingFrame = ({ embedded, guide }, key, ...content) =>
  embedded
    ? h("div.page.stack.loose", { key, class: key }, ...content)
    : page({ key, title: guide.title }, ...content);

/** @type {(title: string, ...content: Child[]) => Child} */
export const panel = (title, ...content) =>
  h("section.panel.stack", { "data-region": true }, heading(title, "h2"), content);

/** An interruption, or a refusal. @param {Room} room */
export const problem = ({ interruption, notice }) =>
  (interruption || notice) && h("p.problem", interruption || notice);

/** On a phone, what a button opens may lie below the screen. @param {HTMLElement} opened */
export const reveal = (opened) => opened.scrollIntoView({ block: "nearest" });

/** @param {Room["view"]} view */
export function questions({ questions: texts = [], lineup }) {
  const title = lineup.length > 1 ? _("To talk about") : _("To think about");
  const items = texts.map((text) => h("li", text));
  return items.length > 0 && panel(title, h("ul.questions", items));
}
