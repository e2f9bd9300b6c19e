// The aids that a host sets player by player, and how everyone is told of them.

import { _, N_, ngettext } from "../../language/language.js";
import { h } from "../../ui/dom.js";
import { fold } from "../../ui/parts.js";
import { playerTag } from "../../ui/players.js";
import { menuOf } from "./options.js";

/** @type {Record<string, string>} */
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
  const aid = { clue: "none", rest: 0, start: 0, ...players[seat].aid };
  /** @type {(name: keyof Aid, label: string, steps: any[], words: (step: any) => string) => Child} */
  function choice(name, label, steps, words) {
    const set = (/** @type {unknown} */ step) =>
      room.asHost({ type: "aid", player: seat, aid: { ...aid, [name]: step } });
    return menuOf(steps, words, aid[name], set, { "aria-label": label });
  }
  const shared = room.players.some((player) => player.shared);
  return h(
    "fieldset.row.aids",
    { key: seat },
    h("legend", playerTag(players, seat)),
    !shared && choice("clue", _("Clues"), Object.keys(CLUES), (kind) => _(CLUES[kind])),
    choice("rest", _("Rest after each find"), RESTS, restWords),
    choice("start", _("Head start"), STARTS, startWords),
  );
}

/** In place of the game's own choice of aids. @param {Room} room */
export function aidsByPlayer(room) {
  if (!room.hosting || room.view.options.even !== false) return null;
  const rows = room.players.map(({ seat }) => aidOf(room, seat));
  return rows.length > 0 && fold(_("Help player by player"), h("div.stack", rows));
}
