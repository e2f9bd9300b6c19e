// A circle: players take turns to propose three cards with their own checks, and share one list.

import { failing } from "../../cards/checks.js";
/** @import {Duties, News} from "./way.js" */
import { _ } from "../../language/language.js";
import { button } from "../../ui/dom.js";
import { deal } from "../result/next-game.js";
import { checksSaid, circlePanel, howFar } from "./circle/panel.js";
import { circleDetails } from "./circle/result.js";
import { Way } from "./way.js";

/** @typedef {Room & {view: CircleView, way: Circle}} CircleRoom */

/** @extends {Way<CircleRoom>} */
export class Circle extends Way {
  look = "turns";
  featuresFirst = true;
  /** @type {Record<string, string>} The player's own check of each feature of the chosen cards. */
  checks = {};

  labels() {
    const newCards = this.room.view.new_cards && _("Start with nine new cards");
    return { giveUp: _("Finish now"), again: _("Ask to play again"), newCards };
  }

  status() {
    return howFar(this.room.view, this.room.now);
  }

  panels() {
    return { side: circlePanel(this.room) };
  }

  /** @type {Duties["marked"]} */
  marked(id, name) {
    const { intro, proposal } = this.room.view;
    if (!(intro ?? proposal)?.cards.includes(id)) return { name };
    return { name: _("{card}, marked", { card: name }), look: "lit" };
  }

  obstacle() {
    const { intro, proposal } = this.room.view;
    if (intro) return _("First look at the marked cards together.");
    return proposal ? _("First the group decides about the marked cards.") : "";
  }

  /** @param {boolean} whole */
  chosen(whole) {
    this.checks = {};
    return whole && this.room.holds(this.room.view.turn) ? _("Now give your checks.") : "";
  }

  /** @param {CircleView} before */
  follow(before) {
    const { room } = this;
    const { turn, circuit, proposal } = room.view;
    if (turn === before.turn && circuit === before.circuit && !proposal) return;
    room.element(".side")?.scrollTo(0, 0);
    if (room.holds(before.turn)) room.picking.clear();
  }

  /** @type {(before: CircleView) => News} */
  news(before) {
    const { room } = this;
    const { intro, proposal, verdict, found, turn, news } = room.view;
    const stepped = intro?.checks.length !== before.intro?.checks.length;
    const judged = verdict?.cards.join() !== before.verdict?.cards.join();
    const proposed = !before.proposal && proposal;
    const words = [
      ...(verdict && judged ? failing(verdict) : []).map((check) => check.text),
      news,
      ...(proposed ? checksSaid(room.guide, proposed.checks) : []),
      ...(stepped ? [intro?.checks.slice(-1)[0]?.text, intro?.text] : []),
    ];
    // Whoever listens must know what the marked cards are, not just their numbers.
    const marked = (!before.intro && intro) || proposed;
    const said = { words, aloud: [...words, marked && room.picking.describeCards(marked.cards)] };
    if (found.length > (before.found?.length ?? 0)) return { ...said, sound: "mine" };
    return turn !== before.turn && room.holds(turn) ? { ...said, sound: "theirs" } : said;
  }

  outcome() {
    const { lineup, result } = this.room.view;
    const headline = lineup.length > 1 ? _("Finished together") : _("Well played!");
    return { seats: lineup, headline, lead: [result] };
  }

  result() {
    const { room } = this;
    const same = room.hosting && room.view.new_cards;
    const buttons = same && button(_("Same cards again"), () => deal(room));
    return { buttons, details: circleDetails(room) };
  }
}
