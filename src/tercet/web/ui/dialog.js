// A box over the page, which keeps the focus until it is closed: a small form, or a question.

import { _ } from "../language/language.js";
import { button, h, render } from "./dom.js";

/** @type {(props: Props, close: () => void, ...content: Child[]) => Child} */
function veiled(props, close, ...content) {
  const question = props.role === "alertdialog";
  /** @param {KeyboardEvent & {currentTarget: HTMLElement, target: HTMLElement}} event */
  function onkeydown(event) {
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key !== "Tab" && !(question && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    /** @type {HTMLElement[]} */
    const stops = Array.from(
      event.currentTarget.querySelectorAll("button, input, select, textarea"),
    );
    const at = stops.indexOf(event.target);
    stops[event.shiftKey ? (at > 0 ? at : stops.length) - 1 : (at + 1) % stops.length].focus();
  }
  // The second half of a double tap lands on a question, and must not take the focus.
  const onmousedown = question && ((/** @type {Event} */ event) => event.preventDefault());
  const box = h("div.panel.asking.stack", { "aria-modal": true, ...props }, content);
  return h("div.veil", { tabindex: -1, onkeydown, onmousedown }, box);
}

/**
 * Whoever opens it moves the focus to `.dialog h2`, and back again afterwards.
 * @type {(title: string, close: () => void, ...content: Child[]) => Child}
 */
export function dialog(title, close, ...content) {
  const head = h(
    "div.row.apart",
    h("h2", { tabindex: -1, dir: "auto" }, title),
    button(_("Close"), close, { class: "quiet" }),
  );
  return veiled({ class: "dialog", role: "dialog", "aria-label": title }, close, head, content);
}

/** Closes the question that is open. */
let withdraw = () => {};

/** Take back any open question, as when what it asks about is gone. */
export const dropQuestion = () => withdraw();

/**
 * Ask before doing what cannot be undone. The focus starts on Cancel.
 * @param {string} question
 * @param {string} verb On the button that goes ahead.
 * @param {() => unknown} act
 * @param {Child} [detail] It is drawn once, under the question.
 */
export function askFirst(question, verb, act, detail) {
  withdraw();
  const opener = document.activeElement;
  const place = document.body.appendChild(document.createElement("div"));
  withdraw = () => {
    withdraw = () => {};
    place.remove();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
  const agree = () => {
    withdraw();
    return act();
  };
  const answers = [button(_("Cancel"), dropQuestion), button(verb, agree, { class: "danger" })];
  const props = { role: "alertdialog", "aria-label": question, tabindex: -1 };
  render(place, veiled(props, dropQuestion, h("h2", question), detail, h("div.answers", answers)));
  place.querySelector("button")?.focus();
}
