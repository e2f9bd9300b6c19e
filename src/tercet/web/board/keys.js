// The board by keyboard, or by a presenter's clicker, which sends Page Down and Page Up.

import { handler } from "../ui/dom.js";
import { focusOn } from "../ui/screen.js";
/** @import {Talk} from "./talk.js" */
import { digitOf, ENDING_KEYS, NumberReader } from "../ui/typed-numbers.js";

/** @param {() => Talk} current */
export function listenForKeys(current) {
  const number = new NumberReader((n) => {
    current().toggle(n);
    focusOn(".uncover");
  });

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const talk = current();
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || talk.loading) return;
    const digit = digitOf(event);
    const ends = number.digits && ENDING_KEYS.includes(event.key);
    const lettered = talk.table.cards.findIndex(
      (_id, i) => talk.nameOf(i + 1) === event.key.toUpperCase(),
    );
    if (digit) number.add(digit, talk.table.cards.length);
    else if (lettered >= 0) talk.toggle(lettered + 1);
    else if (ends) number.finish();
    else if (event.key === "Escape") {
      number.digits = "";
      talk.choose([]);
    } else if (event.key === "PageUp") talk.cover();
    else if (event.key === "PageDown") {
      number.finish();
      talk.uncover();
    } else return;
    event.preventDefault();
  }
  addEventListener("keydown", handler(pressed));
}
