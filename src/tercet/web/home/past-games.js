// The home page's list of this browser's past games and best times.

import { leaveHosting } from "../host.js";
import { dashed, dated, day, listing, minutes } from "../language/formats.js";
import { _ } from "../language/language.js";
import { bests, nameOf } from "../storage/history.js";
import { classesTaught, forgetGames, recall } from "../storage/memory.js";
import { address } from "../transport.js";
/** @import {Past} from "../storage/memory.js" */
import { button, changed, h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { rewordGames } from "./rewording.js";

const MOST_LISTED = 100;

/** @param {number[][]} found */
function groupList(found) {
  if (found.length === 0) return _("The group’s list is empty.");
  const list = listing(found.map(dashed), { type: "conjunction", style: "narrow" });
  return _("The group’s list: {list}.", { list });
}

/** @param {Past} game */
function entry(game) {
  const { code, round, date, found, result, seconds, hinted, helped, repeat, puzzle } = game;
  const { cut, interrupted } = game;
  return h(
    "li",
    null,
    h(
      "div.row",
      null,
      h("b", null, nameOf({ ...game, title: dated(game.title, puzzle) })),
      seconds !== undefined && !cut && h("span", null, minutes(seconds)),
      cut && h("span.tag", null, cut === "gave-up" ? _("Given up") : _("Ended early")),
      interrupted && h("span.tag", null, _("Interrupted")),
      hinted && h("span.tag", null, _("With hints")),
      helped && !hinted && h("span.tag", null, _("More cards")),
      repeat && h("span.tag", null, _("Seen before")),
      h("small", null, day(date)),
    ),
    h("p.soft", null, found ? groupList(found) : result),
    !found && h("a.button.quiet", { href: address(`/r/${code}?review=${round}`) }, _("Review")),
  );
}

export class PastGames {
  confirming = false;
  classesToo = false;

  /** Bring their words into today’s language. */
  reword = () => rewordGames(MOST_LISTED, redraw);

  toggleConfirming() {
    this.confirming = !this.confirming;
    this.classesToo = false;
    redraw();
  }

  forget() {
    forgetGames(this.classesToo);
    if (this.classesToo) leaveHosting();
    announce(_("This device has forgotten your games."));
    this.toggleConfirming();
  }

  /** On a shared computer, the next person could read pupils' names and results. */
  askAboutClasses() {
    const oninput = changed(({ checked }) => (this.classesToo = checked));
    const box = h("input", { type: "checkbox", oninput });
    return h(
      "div.stack.tight",
      null,
      h("label.choice", null, box, _("Also forget the classes that I teach")),
      h(
        "small",
        null,
        _(
          "Do so if others use this browser. The server keeps the classes, and their private links still open them.",
        ),
      ),
    );
  }

  draw() {
    const games = recall("games");
    const teaches = classesTaught().length > 0;
    if (games.length === 0 && !teaches) return null;
    const best = bests(games).map((game) =>
      h("li", null, h("b", null, minutes(Number(game.seconds))), h("small", null, nameOf(game))),
    );
    return h(
      "details",
      null,
      h("summary", null, _("Your games")),
      h(
        "div.panel.stack",
        null,
        best.length > 0 && [h("h2", null, _("Best times")), h("ul.bare.bests", null, best)],
        games.length > 0 && h("h2", null, _("Past games")),
        h("ul.bare.past", null, games.slice(0, MOST_LISTED).map(entry)),
        this.confirming && teaches && this.askAboutClasses(),
        h(
          "div.row",
          null,
          button(this.confirming ? _("Keep them") : _("Forget my games"), () =>
            this.toggleConfirming(),
          ),
          this.confirming &&
            button(_("Yes, forget them"), () => this.forget(), { class: "primary" }),
          h("small", null, _("Only this device has the list. Your name and seats go with it.")),
        ),
      ),
    );
  }
}
