// A hunt: the cards stay where they are, and a list fills with the sets among them.

/** @import {ScoredRoom} from "./scored.js" */
import { _, ngettext } from "../../language/language.js";
import { h } from "../../ui/dom.js";
import { claimed, wrongCall } from "./scored/claims.js";
import { Scored } from "./scored.js";

/** @typedef {ScoredRoom & {view: HuntView}} HuntRoom */

/** @extends {Scored<HuntRoom>} */
export class Hunt extends Scored {
  look = "finds";

  status() {
    return [this.clock(), ngettext("{n} to find", "{n} to find", this.room.view.sets_left)];
  }

  mayBeStuck() {
    return true;
  }

  parts() {
    const { room } = this;
    const { taken, sets_left: length, paused } = room.view;
    const found = taken.map((verdict, i) =>
      h("li", claimed(room, verdict, _("Number {number}", { number: i + 1 }), true)),
    );
    const blanks = Array.from({ length }, () => h("li.blank", { "aria-hidden": true }));
    return {
      claims: !paused && h("ol.bare.found", { "aria-label": _("Found so far") }, found, blanks),
      before: h("span.claims", wrongCall(room)),
    };
  }

  finds() {
    return { title: _("Found"), verdicts: this.room.view.taken };
  }
}
