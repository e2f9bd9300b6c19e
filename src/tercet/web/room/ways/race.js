// A race: the deck runs down, and players may ask for more cards.

/** @import {ScoredRoom} from "./scored.js" */
import { _, ngettext } from "../../language/language.js";
import { button } from "../../ui/dom.js";
import { Scored } from "./scored.js";

/** @typedef {ScoredRoom & {view: RaceView}} RaceRoom */

/** @extends {Scored<RaceRoom>} */
export class Race extends Scored {
  grows = true;
  computers = true;
  #ask = () => this.room.vote("more", "asking");

  undealt() {
    return this.room.view.cards_left;
  }

  status() {
    return [this.clock(), ngettext("{n} in the deck", "{n} in the deck", this.undealt())];
  }

  mayBeStuck() {
    return this.undealt() === 0;
  }

  keys() {
    const more = { letter: "O", help: _("Ask for more cards"), act: this.#ask };
    return [...super.keys(), ...(this.room.view.can_ask && !this.hasStations() ? [more] : [])];
  }

  parts() {
    const state = { "aria-pressed": this.room.voted("asking"), disabled: !this.room.view.can_ask };
    return { ...super.parts(), after: button(_("More cards"), this.#ask, state) };
  }
}
