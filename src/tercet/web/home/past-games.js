// The home page's list of this browser's past games and best times.

import { leaveHosting } from "../host.js";
import { dashed, dated, day, listing } from "../language/formats.js";
import { _ } from "../language/language.js";
import { bests, MOST_LISTED, markOf, nameOf } from "../storage/history.js";
import { classesTaught, forgetGames, recall } from "../storage/memory.js";
import { address } from "../transport.js";
import { button, h, tickBox } from "../ui/dom.js";
import { fold } from "../ui/parts.js";
import { announce } from "../ui/voice.js";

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
    h(
      "div.row",
      h("b", nameOf({ ...game, title: dated(game.title, puzzle) })),
      seconds !== undefined && !cut && h("span", markOf(game)),
      cut && h("span.tag", cut === "gave-up" ? _("Given up") : _("Ended early")),
      interrupted && h("span.tag", _("Interrupted")),
      hinted && h("span.tag", _("With hints")),
      helped && !hinted && h("span.tag", _("More cards")),
      repeat && h("span.tag", _("Seen before")),
      h("small", day(date)),
    ),
    h("p.soft", found ? groupList(found) : result),
    !found && h("a.button.quiet", { href: address(`/r/${code}?review=${round}`) }, _("Review")),
  );
}

export class PastGames {
  confirming = false;
  classesToo = false;

  toggleConfirming() {
    this.confirming = !this.confirming;
    this.classesToo = false;
  }

  async forget() {
    forgetGames(this.classesToo);
    const leaving = this.classesToo && leaveHosting();
    announce(_("This device has forgotten your games."));
    this.toggleConfirming();
    await leaving;
  }

  /** On a shared computer, the next person could read pupils' names and results. */
  askAboutClasses() {
    return h(
      "div.stack.tight",
      tickBox(
        _("Also forget the classes that I teach"),
        this.classesToo,
        (on) => (this.classesToo = on),
      ),
      h(
        "small",
        _(
          "Do so if others use this browser. The server keeps the classes, and their private links still open them.",
        ),
      ),
    );
  }

  draw() {
    const games = recall("games");
    const teaches = classesTaught().length > 0;
    const keepsScore = Object.keys(recall("scoresheets").sheets).length > 0;
    if (games.length === 0 && !teaches && !keepsScore) return null;
    const best = bests(games).map((game) =>
      h("li", h("b", markOf(game)), h("small", nameOf(game))),
    );
    return fold(
      _("Your games"),
      h(
        "div.panel.stack",
        best.length > 0 && [h("h2", _("Your bests")), h("ul.bare.row.bests", best)],
        games.length > 0 && h("h2", _("Past games")),
        h("ul.bare.past.ledger", games.slice(0, MOST_LISTED).map(entry)),
        this.confirming && teaches && this.askAboutClasses(),
        h(
          "div.row",
          button(this.confirming ? _("Keep them") : _("Forget my games"), () =>
            this.toggleConfirming(),
          ),
          this.confirming &&
            button(_("Yes, forget them"), () => this.forget(), { class: "primary" }),
          h("small", _("Only this device has the list. Your name and seats go with it.")),
        ),
      ),
    );
  }
}
