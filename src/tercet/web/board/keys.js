// The board by keyboard, or by a presenter's clicker, which sends Page Down and Page Up.

/** @import {Talk} from "./talk.js" */
import { focusOn } from "../screen.js";

/** How long a 1 waits for the 2 of card 12. */
const DIGIT_MS = 700;

/** @param {() => Talk} current */
export function listenForKeys(current) {
  let typed = "";
  let timer = 0;

  function settle() {
    const talk = current();
    clearTimeout(timer);
    if (!typed) return;
    talk.toggle(Number(typed));
    typed = "";
    focusOn(".uncover");
  }

  /** @param {string} digit */
  function type(digit) {
    const { length } = current().table.cards;
    if (Number(typed + digit) > length) settle();
    clearTimeout(timer);
    typed += digit;
    if (Number(typed) * 10 > length) settle();
    else timer = setTimeout(settle, DIGIT_MS);
  }

  addEventListener("keydown", (event) => {
    const talk = current();
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || talk.loading) return;
    // On a French keyboard the digits need Shift, so the key's place counts too.
    const digit = /^\d$/.exec(event.key)?.[0] ?? /^Digit(\d)$/.exec(event.code)?.[1];
    const ends = typed && ["Enter", " ", ","].includes(event.key);
    const lettered = talk.table.cards.findIndex(
      (_id, i) => talk.nameOf(i + 1) === event.key.toUpperCase(),
    );
    if (digit) type(digit);
    else if (lettered >= 0) talk.toggle(lettered + 1);
    else if (ends) settle();
    else if (event.key === "Escape") {
      typed = "";
      talk.choose([]);
    } else if (event.key === "PageUp") talk.cover();
    else if (event.key === "PageDown") {
      settle();
      talk.listing = false;
      talk.uncover();
    } else return;
    event.preventDefault();
  });
}
