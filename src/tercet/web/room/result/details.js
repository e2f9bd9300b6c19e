// Beneath a result: the scores, what was still there, the key, and things to talk about.

import { explanation, foldedVerdict, picture } from "../../cards/cards.js";
import { mark } from "../../cards/checks.js";
import { dashed, listing, sentences } from "../../language/formats.js";
/** @import {Room} from "../session/room.js" */
import { _, N_ } from "../../language/language.js";
import { preferences } from "../../storage/memory.js";
import { button, h } from "../../ui/dom.js";
import { colourOf, playerTag } from "../../ui/players.js";
import { speak } from "../../ui/voice.js";
import { panel } from "../frame.js";
import { fullStop } from "../phrases.js";
import { groupList } from "../ways/circle.js";

/** @type {Record<string, string>} */
const STATUSES = {
  found: N_("On your list"),
  "wrongly-declined": N_("Turned down, but it holds"),
  "wrongly-accepted": N_("On your list, but it fails"),
};

/** What was not found gets no remark. @param {string} status */
const statusWords = (status) => (status in STATUSES ? _(STATUSES[status]) : "");

/** Those who played this game, with the winners first and those who left it last. @param {Room} room */
function standings(room) {
  const { players, lineup, winners = [], departed = [] } = room.view;
  /** @param {number} seat */
  const score = (seat) => Number(players[seat].score ?? 0);
  /** @param {number} seat */
  const rank = (seat) => Number(winners.includes(seat)) - Number(departed.includes(seat));
  const most = Math.max(1, ...lineup.map(score));
  const rows = [...lineup]
    .sort((a, b) => rank(b) - rank(a) || score(b) - score(a))
    .map((seat) =>
      h(
        "li",
        { class: colourOf(players, seat), vars: { share: Math.max(0, score(seat)) / most } },
        h(
          "span.row",
          null,
          playerTag(players, seat),
          room.seats.length === 1 && room.holds(seat) && h("span.tag", null, _("You")),
          departed.includes(seat) && h("span.tag", null, _("Left early")),
        ),
        h("b", null, score(seat)),
      ),
    );
  return rows.length > 1 && panel(_("Scores"), h("ul.bare.standings", null, rows));
}

/** After a room's first game it would only repeat the result. @param {Room} room */
function tally({ view, players }) {
  if (view.round < 2 || !players.some(({ wins }) => wins)) return null;
  const rows = players
    .sort((a, b) => Number(b.wins) - Number(a.wins))
    .map(({ seat, wins }) => h("li", null, playerTag(view.players, seat), h("b", null, wins)));
  return panel(_("Games won"), h("ul.bare.tally", null, rows));
}

/** @param {Room} room */
export function raceDetails(room) {
  const { view, art } = room;
  const { missed = [], taken = [], last_verdict: last, wrong_verdict: wrong } = view;
  const finds = [...(room.traits.fixed_table ? taken : [last]), wrong].map(
    (verdict) =>
      verdict &&
      foldedVerdict(
        art,
        verdict,
        view.lineup.length > 1 ? playerTag(view.players, Number(verdict.seat)) : _("Why?"),
        !verdict.holds && h("span.tag", null, _("Not {a_noun}", { noun: room.guide.noun })),
      ),
  );
  const still =
    missed.length === 1
      ? explanation(art, missed[0], room.guide)
      : missed.map((verdict) => foldedVerdict(art, verdict, _("Why?")));
  const first = [
    standings(room),
    tally(room),
    missed.length > 0 && panel(_("Still on the table"), still),
  ];
  const second = [
    finds.some(Boolean) && panel(room.traits.fixed_table ? _("Found") : _("The last call"), finds),
    questions(view),
  ];
  return [first, second].map((part) => part.some(Boolean) && h("div.stack", null, part));
}

/** @param {Room["view"]} view */
function questions({ questions: texts = [], lineup }) {
  const title = lineup.length > 1 ? _("To talk about") : _("To think about");
  const items = texts.map((text) => h("li", null, text));
  return items.length > 0 && panel(title, h("ul.questions", null, items));
}

/** @param {Room} room */
export function circleDetails({ view, art, guide }) {
  const cards = view.table.map((id, i) => id && picture(art, id, {}, i + 1));
  const { comparison = [] } = view;
  const said = comparison.flatMap(({ numbers, status }) => [listing(numbers), statusWords(status)]);
  const readKey = button(_("Read the key aloud"), () =>
    speak(sentences(...said.filter(Boolean).map(fullStop))),
  );
  const key = comparison.map(({ numbers, status, verdict }) =>
    foldedVerdict(
      art,
      verdict,
      h("span.numbers", null, dashed(numbers)),
      h("small", null, statusWords(status)),
      status === "found" && mark(true, ""),
      status === "wrongly-accepted" && mark(false, ""),
    ),
  );
  return [
    h(
      "div.stack",
      null,
      h("section.panel.stack", null, groupList(view.found ?? [])),
      view.verdict?.holds === false &&
        panel(_("The last proposal"), explanation(art, view.verdict, guide)),
      h("div.cloth.spread.captioned", { role: "group", "aria-label": _("The table") }, cards),
      questions(view),
    ),
    !view.withheld &&
      panel(_("The key"), preferences.speak && h("p", null, readKey), h("div.key", null, key)),
  ];
}
