// Several games in one room: playing again, and asking for a rematch.

import { listing } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { dateFor } from "../../new-room.js";
import { preferences } from "../../storage/memory.js";
import { button, h } from "../../ui/dom.js";
import { isDoubled } from "../../ui/double-presses.js";
import { emblem } from "../../ui/players.js";
import { awaiting } from "../frame.js";

/** Unlike R, it chooses no card on a table of twelve or fifteen. */
const AGAIN_KEY = "N";
/** A key that was meant for the last cards must not deal new ones. */
const SETTLING_MS = 800;

/** @param {Room} room */
const wishing = ({ players }) => players.filter(({ rematch }) => rematch).map(({ seat }) => seat);

/** The host deals at once. Anyone else asks, or takes it back. @param {Room} room */
function again(room) {
  if (room.hosting) return deal(room, Boolean(room.way.labels().newCards));
  room.vote("rematch", "rematch");
}

/** @type {(room: Room, new_cards?: boolean) => Promise<void>} */
export function deal(room, new_cards) {
  const date = dateFor(room.guide);
  const stale = date && String(room.view.options.date) < date;
  return room.start(() => !stale || room.asHost({ type: "options", options: { date } }), {
    new_cards,
  });
}

/** @param {Room} room */
export function playAgain(room) {
  const { hosting, hostName: name, view } = room;
  if (view.withheld) return awaiting(_("The answers come when every group has finished."));
  if (!room.may.start) return awaiting(_("Wait for your teacher."));
  if (!hosting && room.seats.length === 0) {
    return awaiting(
      name ? _("{name} can start another game.", { name }) : _("The host can start another game."),
    );
  }
  const labels = room.way.labels();
  const label = hosting ? labels.newCards || _("Play again") : labels.again;
  const ready = wishing(room).map((seat) => emblem(view.players, seat));
  const key = preferences.shortcuts && AGAIN_KEY;
  return button([ready, label, key && h("kbd", { "aria-hidden": true }, key)], () => again(room), {
    class: ["roomy start", (hosting || !room.voted("rematch")) && "primary"],
    "aria-pressed": hosting ? null : room.voted("rematch"),
    "aria-keyshortcuts": key || null,
  });
}

/** @param {Room} room */
export function rematchWishes(room) {
  const names = wishing(room).map((seat) => room.name(seat));
  const words = _("Ready to play again: {names}", { names: listing(names) });
  return names.length > 0 && h("b.wishes.centred", words);
}

/** This key goes by its letter, where the layout has Latin ones. @type {(room: Room, event: KeyboardEvent) => void} */
export function againByKey(room, event) {
  const { key, code, repeat, timeStamp } = event;
  const ours = /^[a-z]$/i.test(key) ? key.toUpperCase() === AGAIN_KEY : code === `Key${AGAIN_KEY}`;
  const settled = timeStamp - room.afterwards.began > SETTLING_MS;
  if (ours && settled && !repeat && !isDoubled(event) && room.element(".over .start")) again(room);
}
