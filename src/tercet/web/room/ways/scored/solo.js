// A game alone: the sets taken so far, and how many her best game had by this time.

import { hand } from "../../../cards/cards.js";
import { numeral } from "../../../language/formats.js";
import { _ } from "../../../language/language.js";
import { bests } from "../../../storage/history.js";
import { recall } from "../../../storage/memory.js";
import { h } from "../../../ui/dom.js";

/** @import {ScoredRoom as Room} from "../scored.js" */

/** Looked up once a game, since the clock redraws often. @type {(room: Room, like: string) => Past | undefined} */
function bestOf({ way, view: { round } }, like) {
  if (way.best.round !== round) {
    way.best = { round, game: bests(recall("games")).find((past) => past.like === like) };
  }
  return way.best.game;
}

/** Her best is taken to have gone at an even pace. @type {(room: Room, solo: Solo) => Child} */
export function pace(room, { like, taken }) {
  const { view, now } = room;
  const timed = (view.options.timed || view.options.seconds) && room.seats.length > 0;
  const { figures, seconds } = (timed && bestOf(room, like)) || {};
  const most = Math.max(figures?.sets ?? 10, taken, 1);
  const played = Math.max(0, now - (view.began ?? now));
  const byNow = figures && seconds ? Math.floor(figures.sets * Math.min(1, played / seconds)) : -1;
  /** @type {(words: string, sets: number, look?: string) => Child} */
  const line = (words, sets, look) =>
    h(
      "p.meter",
      { class: look, vars: { share: sets / most } },
      h("span.name", words),
      h("b", numeral(sets)),
    );
  return h(
    "div.pace",
    line(_("Sets taken"), taken),
    byNow >= 0
      ? line(_("Your best by now"), byNow, "best")
      : timed && h("p.soft", _("No best yet")),
  );
}

/** The sets before the last, newest first, where the panel has room. @type {(room: Room) => Child} */
export function pile({ art, view: { solo } }) {
  const earlier = solo?.latest.slice(0, -1).reverse() ?? [];
  const hands = earlier.map((cards) => hand(art, cards, "small"));
  return hands.length > 0 && h("div.pile", { "aria-hidden": true }, hands);
}
