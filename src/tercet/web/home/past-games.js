// The home page's list of this browser's past games and best times.

import { leaveHosting } from "../host.js";
import { dashed, dated, day, listing } from "../language/formats.js";
import { _ } from "../language/language.js";
import { bests, MOST_LISTED, markOf, nameOf } from "../storage/history.js";
import { classesTaught, forgetGames, recall } from "../storage/memory.js";
import { askFirst } from "../ui/dialog.js";
import { button, h, tickBox, wording } from "../ui/dom.js";
import { fold, link } from "../ui/parts.js";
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
    !found && link(_("Review"), `/r/${code}?review=${round}`, { class: "button quiet" }),
  );
}

/** On a shared computer, the next person could read pupils' names and results. */
function askToForget() {
  let classesToo = false;
  const words = wording(
    _("Also forget the classes that I teach"),
    _(
      "Do so if others use this browser. The server keeps the classes, and their private links still open them.",
    ),
  );
  function forget() {
    forgetGames(classesToo);
    announce(_("This device has forgotten your games."));
    return classesToo && leaveHosting();
  }
  askFirst(_("Forget my games"), _("Yes, forget them"), forget, [
    h("p", _("Only this device has the list. Your name and seats go with it.")),
    classesTaught().length > 0 && tickBox(words, false, (on) => (classesToo = on)),
  ]);
}

export function pastGames() {
  const games = recall("games");
  const keepsScore = Object.keys(recall("scoresheets").sheets).length > 0;
  if (games.length === 0 && classesTaught().length === 0 && !keepsScore) return null;
  const best = bests(games).map((game) =>
    h("li", h("p.figure", markOf(game)), h("small", nameOf(game))),
  );
  return fold(
    _("Your games"),
    h(
      "div.panel.stack",
      best.length > 0 && [h("h2", _("Your bests")), h("ul.bare.tiled.bests", best)],
      games.length > 0 && h("h2", _("Past games")),
      h("ul.bare.past.ledger.ruled", games.slice(0, MOST_LISTED).map(entry)),
      h("p", button(_("Forget my games"), askToForget)),
    ),
  );
}
