// The board by keyboard, or by a presenter's clicker, which sends Page Down and Page Up.

import { handler } from "../ui/dom.js";
import { focusOn } from "../ui/screen.js";
/** @import {BoardState} from "./state.js" */
import { digitOf, ENDING_KEYS, NumberReader } from "../ui/typed-numbers.js";

/** @param {() => BoardState} current */
export function listenForKeys(current) {
  const number = new NumberReader((n) => {
    current().toggle(n);
    focusOn(".uncover");
  });

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const state = current();
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || state.loading) return;
    const digit = digitOf(event);
    const ends = number.digits && ENDING_KEYS.includes(event.key);
    const lettered = state.table.cards.findIndex(
      (_id, i) => state.nameOf(i + 1) === event.key.toUpperCase(),
    );
    if (digit) number.add(digit, state.table.cards.length);
    else if (lettered >= 0) state.toggle(lettered + 1);
    else if (ends) number.finish();
    else if (event.key === "Escape") {
      number.digits = "";
      state.choose([]);
    } else if (event.key === "PageUp") state.cover();
    else if (event.key === "PageDown") {
      number.finish();
      state.uncover();
    } else return;
    event.preventDefault();
  }
  addEventListener("keydown", handler(pressed));
}
