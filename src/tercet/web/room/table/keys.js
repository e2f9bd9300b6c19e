// Single-key shortcuts. One list drives both the keys and their help. Letters go by position, so
// they work on any layout, and anything with Ctrl, Alt or Meta is left to the browser.

import { _, pgettext } from "../../language/language.js";
import { preferences } from "../../storage/memory.js";
import { h, handler } from "../../ui/dom.js";
/** @import {Key} from "../ways/way.js" */
import { isDoubled } from "../../ui/double-presses.js";
import { redraw } from "../../ui/screen.js";
import { DIGIT_MS, digitOf, ENDING_KEYS, NumberReader } from "../../ui/typed-numbers.js";
import { announce } from "../../ui/voice.js";
import { againByKey } from "../result/next-game.js";
import { tableLayout } from "./table.js";

const CARD_KEYS = ["QWERTYU", "ASDFGHJ", "ZXCVBNM"];
/** No card or caller has it, and it lies beside the numbers. */
export const CLAIM_KEY = "0";

/** @type {Map<string, string>} What each key of this device is marked with, where the browser will say. */
let legends = new Map();
Reflect.get(navigator, "keyboard")
  ?.getLayoutMap()
  .then((/** @type {typeof legends} */ map) => (legends = map))
  .catch(() => {});

/** @param {string} letter As on a QWERTY keyboard. */
export const legend = (letter) => legends.get(`Key${letter}`)?.toUpperCase() ?? letter;

/**
 * The letter of each spot. Rows beyond the third carry on in the next three columns of keys.
 * @type {(room: Room, rows: string[][]) => [string, string][]}
 */
function cardLetters(room, rows) {
  if (!preferences.shortcuts || room.way.hasStations()) return [];
  const tall = rows.length > 3;
  return rows.flatMap((row, r) =>
    row.flatMap((spot, c) => {
      let letter = CARD_KEYS[r]?.[c];
      if (tall && r < 6) letter = c < 3 ? CARD_KEYS[r % 3][c + (r < 3 ? 0 : 3)] : "";
      if (r === 6) letter = CARD_KEYS[c]?.[6];
      return letter ? [[spot, letter]] : [];
    }),
  );
}

/** @type {(room: Room, rows: string[][]) => Map<string, string>} */
export const cardKeys = (room, rows) =>
  new Map(cardLetters(room, rows).map(([spot, letter]) => [spot, legend(letter)]));

/** @type {(room: Room) => Key[]} */
function commands(room) {
  const { view, way, picking } = room;
  if (way.hasStations()) return way.keys();
  const pause = { letter: "P", help: _("Pause, or play on"), act: () => room.pause(!view.paused) };
  const act = () => announce(picking.describeCards());
  const list = { letter: "L", help: _("List the cards for a screen reader"), act };
  if (room.seats.length === 0) return [list];
  return [...way.keys(), ...(room.may.pause ? [pause] : []), list];
}

/** @param {Room} room */
export function keyHelp(room) {
  const byPlace = [[..."QWE"].map(legend).join(", "), _("Choose a card by its place")];
  const shortcuts = [
    ["1, 2, 3…", _("Choose a card by its number")],
    ...(room.way.hasStations() ? [] : [byPlace]),
    [pgettext("key", "Esc"), _("Put the chosen cards back")],
    ...(room.guide.any_size ? [[CLAIM_KEY, _("Claim the chosen cards")]] : []),
    ...commands(room).map(({ letter, help }) => [legend(letter), help]),
  ];
  const keys = [
    [pgettext("key", "Arrows"), _("Move about the table")],
    [pgettext("key", "Enter"), _("Choose the card that has the focus")],
    ...(preferences.shortcuts ? shortcuts : []),
  ];
  const rows = keys.map(([key, help]) => [h("dt", h("kbd", key)), h("dd", help)]);
  return h("dl.keys", rows);
}

/** @param {Room} room */
export function listenForKeys(room) {
  const { picking } = room;
  const number = new NumberReader(
    handler((n) => picking.pick([...picking.spots().keys()][n - 1], true)),
  );
  let typedAt = -Infinity;

  /** The claim key is also a digit, and is that wherever it ends a card's number. @param {string} digit */
  function type(digit) {
    const { size } = picking.spots();
    const inNumber = number.digits && Number(number.digits + digit) <= size;
    if (digit !== CLAIM_KEY || !room.guide.any_size || inNumber) return number.add(digit, size);
    number.finish();
    picking.finish();
  }

  /** Act on a key, and say whether it was ours. @param {KeyboardEvent} event */
  function handle(event) {
    const { code, key, repeat, timeStamp } = event;
    const digit = digitOf({ code, key });
    if (digit) {
      typedAt = timeStamp;
      if (!repeat) type(digit);
      return true;
    }
    // What follows a number ends it, and must not also press the focused card.
    const afterNumber = timeStamp - typedAt < DIGIT_MS;
    typedAt = -Infinity;
    if ((number.finish() || afterNumber) && ENDING_KEYS.includes(key)) return true;
    if (key === "Escape") {
      picking.clear();
      announce(_("No card is chosen."));
      return true;
    }
    const letter = code.match(/^Key([A-Z])$/)?.[1];
    const command = commands(room).find((command) => command.letter === letter);
    const card = cardLetters(room, tableLayout(room).rows).find(([, l]) => l === letter);
    if (!repeat && (command?.repeatable || !isDoubled(event))) command?.act();
    if (card && !repeat) picking.pick(card[0], true);
    return Boolean(letter);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const typing = /** @type {Element} */ (event.target).matches?.("input:not([type=radio])");
    const modified = event.ctrlKey || event.altKey || event.metaKey;
    if (!room.hasFocus || !preferences.shortcuts || typing || modified) return;
    if (room.view.phase !== "playing") return againByKey(room, event);
    if (event.defaultPrevented || !handle(event)) return;
    event.preventDefault();
    document.documentElement.classList.add("with-keyboard");
    redraw();
  }

  addEventListener("keydown", onkeydown, { signal: room.closed });
}
