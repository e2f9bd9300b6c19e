// The aids that a host sets player by player, and how everyone is told of them.

import { _, N_, ngettext } from "../../language/language.js";
import { h } from "../../ui/dom.js";
import { fold, menu } from "../../ui/parts.js";
import { playerTag } from "../../ui/players.js";

const CLUES = { none: N_("No clues"), value: N_("Where to look"), card: N_("One card shown") };
const RESTS = [0, 2, 4, 6, 8, 10];
const STARTS = [0, 1, 2, 3, 4, 5, 6, 8, 10];

/** @param {number} n */
const restWords = (n) => (n ? ngettext("Rests {n} second", "Rests {n} seconds", n) : _("No rest"));

/** @param {number} n */
const startWords = (n) => (n ? _("Head start: {count}", { count: n }) : _("No head start"));

/** @type {(aid?: Aid) => (string | false)[]} */
export const aidWords = ({ clue = "none", rest = 0, start = 0 } = {}) => [
  clue !== "none" && _("Gets clues"),
  rest > 0 && restWords(rest),
  start > 0 && startWords(start),
];

/** @type {(room: Room, seat: number) => Child} */
function aidOf(room, seat) {
  const { players } = /** @type {ScoredView} */ (room.view);
  const { clue = "none", rest = 0, start = 0 } = players[seat].aid ?? {};
  /** @param {Aid} change */
  const set = (change) =>
    room.asHost({ type: "aid", player: seat, aid: { clue, rest, start, ...change } });
  /** @type {(name: string, label: string, steps: number[], chosen: number, words: (n: number) => string) => Child} */
  const amounts = (name, label, steps, chosen, words) =>
    menu(
      steps.map((n) => [n, words(n)]),
      chosen,
      (value) => set({ [name]: Number(value) }),
      { "aria-label": label },
    );
  return h(
    "fieldset.row",
    { key: seat },
    h("legend", playerTag(players, seat)),
    !room.players.some((player) => player.shared) &&
      menu(
        Object.entries(CLUES).map(([kind, words]) => [kind, _(words)]),
        clue,
        (kind) => set({ clue: /** @type {Aid["clue"]} */ (kind) }),
        { "aria-label": _("Clues") },
      ),
    amounts("rest", _("Rest after each find"), RESTS, rest, restWords),
    amounts("start", _("Head start"), STARTS, start, startWords),
  );
}

/** In place of the game's own choice of aids. @param {Room} room */
export function aidsByPlayer(room) {
  if (!room.hosting || room.view.options.even !== false) return null;
  const rows = room.players.map(({ seat }) => aidOf(room, seat));
  return rows.length > 0 && fold(_("Help player by player"), h("div.stack", rows));
}
