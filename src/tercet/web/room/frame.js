// What goes round a room's screens. A room that is part of a page leaves its title and scroll alone.

import { _ } from "../language/language.js";
import { h } from "../ui/dom.js";
import { problem } from "../ui/parts.js";
import { heading, page } from "../ui/screen.js";
import { leaveButton } from "./lobby/seats.js";

/** @type {(room: Room, key: string, ...content: Child[]) => Child} */
export const scrollingFrame = (room, key, ...content) =>
  room.embedded
    ? h("div.page.stack.loose", { key, class: key }, ...content)
    : page({ key, title: room.guide.title, corner: room.ready && leaveButton(room) }, ...content);

/** @type {(title: string, ...content: Child[]) => Child} */
export const panel = (title, ...content) =>
  h("section.panel.stack", { "data-region": true }, heading(title, "h2"), content);

/** In place of a button that is somebody else's to press. @param {string} words */
export const awaiting = (words) => h("p.awaiting.centred.roomy", words);

/** An interruption, or a refusal. @param {Room} room */
export const trouble = ({ interruption, notice }) =>
  interruption ? h("p.problem", interruption) : problem(notice);

/** @param {Room["view"]} view */
export function questions({ questions: texts = [], lineup }) {
  const title = lineup.length > 1 ? _("To talk about") : _("To think about");
  const items = texts.map((text) => h("li", text));
  return items.length > 0 && panel(title, h("ul.questions", items));
}
