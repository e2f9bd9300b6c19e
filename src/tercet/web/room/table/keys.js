// Single-key shortcuts. One list drives both the keys and their help. Letters go by position, so
// they work on any layout, and anything with Ctrl, Alt or Meta is left to the browser.

import { _, pgettext } from "../../language/language.js";
import { preferences } from "../../storage/memory.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/screen.js";
/** @import {Room} from "../session/room.js" */
import { isDoubled } from "../../ui/slips.js";
import { DIGIT_MS, digitOf, ENDING_KEYS, NumberReader } from "../../ui/typed-numbers.js";
import { announce } from "../../ui/voice.js";
import { tableLayout } from "./table.js";

const CARD_KEYS = ["QWERTYU", "ASDFGHJ", "ZXCVBNM"];
/** Far apart, so that six hands fit round a laptop. */
const CALL_KEYS = "ALZMQP";
/** No card or caller has it, and it lies beside the numbers. */
export const CLAIM_KEY = "0";

/** @type {Map<string, string>} What each key of this device is marked with, where the browser will say. */
const legends = new Map();
Reflect.get(navigator, "keyboard")
  ?.getLayoutMap()
  .then((/** @type {typeof legends} */ map) => {
    for (const [code, mark] of map) legends.set(code, mark);
  })
  .catch(() => {});

/** @param {string} letter As on a QWERTY keyboard. */
const legend = (letter) => legends.get(`Key${letter}`)?.toUpperCase() ?? letter;

/** @type {(room: Room, seat: number) => string} */
const ownLetter = ({ stations }, seat) => CALL_KEYS[stations.seats.indexOf(seat)];

/** @type {(room: Room, seat: number) => string} */
export function callKey(room, seat) {
  if (!preferences.shortcuts) return "";
  return legend(room.hasStations ? ownLetter(room, seat) : "K");
}

/**
 * The letter of each spot. Rows beyond the third carry on in the next three columns of keys.
 * @type {(room: Room, rows: string[][]) => [string, string][]}
 */
function cardLetters(room, rows) {
  if (!preferences.shortcuts || room.hasStations) return [];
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

/** @type {(room: Room) => {letter: string, help: string, act: () => void}[]} */
function commands(room) {
  const { view, seats } = room;
  if (room.hasStations) {
    return seats.map((seat) => ({
      letter: ownLetter(room, seat),
      help: _("{name} calls “Set!”", { name: room.name(seat) }),
      act: () => room.picking.call(seat),
    }));
  }
  const seated = seats.length > 0;
  /** @type {[unknown, string, string, () => void][]} */
  const offered = [
    [
      seated && view.options.call === "first",
      "K",
      _("Call “Set!”"),
      () => room.picking.call(seats[0]),
    ],
    [seated && view.can_ask, "O", _("Ask for more cards"), () => room.vote("more")],
    [seated && view.can_hint, "I", _("Ask for a hint"), () => room.send({ type: "hint" })],
    [
      seated && !view.classroom,
      "P",
      _("Pause, or play on"),
      () => room.send({ type: "pause", on: !view.paused }),
    ],
    [
      true,
      "L",
      _("List the cards for a screen reader"),
      () => announce(room.picking.describeCards()),
    ],
  ];
  return offered.filter(([on]) => on).map(([, letter, help, act]) => ({ letter, help, act }));
}

/** @param {Room} room */
export function keyHelp(room) {
  const shortcuts = [
    ["1, 2, 3…", _("Choose a card by its number")],
    ...(room.hasStations
      ? []
      : [[[..."QWE"].map(legend).join(", "), _("Choose a card by its place")]]),
    [pgettext("key", "Esc"), _("Put the chosen cards back")],
    ...(room.guide.any_size ? [[CLAIM_KEY, _("Claim the chosen cards")]] : []),
    ...commands(room).map(({ letter, help }) => [legend(letter), help]),
  ];
  const keys = [
    [pgettext("key", "Arrows"), _("Move about the table")],
    [pgettext("key", "Enter"), _("Choose the card that has the focus")],
    ...(preferences.shortcuts ? shortcuts : []),
  ];
  const rows = keys.map(([key, help]) => [h("dt", null, h("kbd", null, key)), h("dd", null, help)]);
  return h("dl.keys", null, rows);
}

/** @param {Room} room */
export function listenForKeys(room) {
  const { picking } = room;
  const number = new NumberReader((n) => picking.pick([...picking.spots().keys()][n - 1], true));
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
    // A second call does no harm, and may follow one that came too soon.
    const calls = room.hasStations || letter === "K";
    if (!repeat && (calls || !isDoubled(event))) command?.act();
    if (card && !repeat) picking.pick(card[0], true);
    return Boolean(letter);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!room.hasFocus) return;
    const typing = /** @type {Element} */ (event.target).matches?.("input:not([type=radio])");
    const modified = event.ctrlKey || event.altKey || event.metaKey;
    if (!preferences.shortcuts || room.view.phase !== "playing" || typing || modified) return;
    if (event.defaultPrevented || !handle(event)) return;
    event.preventDefault();
    document.documentElement.classList.add("with-keyboard");
    redraw();
  }

  const signal = room.closed;
  addEventListener("keydown", onkeydown, { signal });
  function onAnyKey() {
    // A click that a key makes never follows a press.
    room.ui.pressed = null;
    document.documentElement.classList.add("keyed");
  }
  addEventListener("keydown", onAnyKey, { capture: true, signal });
}
