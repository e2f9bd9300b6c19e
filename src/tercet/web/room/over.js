// After a game: how it ended, what was still there, and what to do next.

import { explanation, foldedVerdict, mark, picture } from "../cards.js";
import { button, h } from "../dom.js";
import { bests } from "../history.js";
/** @import {Room} from "./room.js" */
import { _, N_ } from "../language.js";
import { preferences, recall } from "../memory.js";
import { messageOf } from "../refusal.js";
import { reviewScreen } from "../review/review.js";
import { heading, redraw } from "../screen.js";
import { speak } from "../voice.js";
import { dashed, listing, minutes, sentences } from "../words.js";
import { groupList } from "./circle.js";
import { panel, problem, scrollingFrame } from "./frame.js";
import { fullStop } from "./phrases.js";
import { takeSeat } from "./seats.js";

/** @type {Record<string, string>} */
const STATUSES = {
  found: N_("On your list"),
  "wrongly-declined": N_("Turned down, but it holds"),
  "wrongly-accepted": N_("On your list, but it fails"),
};

/** What was not found gets no remark. @param {string} status */
const statusWords = (status) => (status in STATUSES ? _(STATUSES[status]) : "");

/** The time taken, and how it stands with this device's best. @param {Room} room */
function timing({ code, view, traits }) {
  if (!view.options.timed || !traits.scored) return [];
  const games = recall("games");
  const game = games.find((past) => past.code === code && past.round === view.round);
  const best = bests(games).find((past) => past.contest === game?.contest);
  return [
    _("The game took {time}.", { time: minutes(view.seconds ?? 0) }),
    best &&
      (best === game
        ? _("That is your best time.")
        : _("Your best is {time}.", { time: minutes(best.seconds ?? 0) })),
  ];
}

/** @param {Room} room */
function raceResult(room) {
  const { view, art, guide } = room;
  const { missed = [], taken = [], last_verdict: last, wrong_verdict: wrong } = view;
  const ranked = room.players.sort((a, b) => Number(b.score) - Number(a.score));
  const most = Math.max(1, Number(ranked[0]?.score));
  const standings = ranked.map(({ seat, name, score }) =>
    h(
      "li",
      {
        class: view.winners?.includes(seat) && "winner",
        vars: { share: Math.max(0, Number(score)) / most },
      },
      h("bdi.name", null, name),
      h("b", null, score),
    ),
  );
  const finds = [...(room.traits.fixed_table ? taken : [last]), wrong].map(
    (verdict) =>
      verdict &&
      foldedVerdict(
        art,
        verdict,
        h("bdi.name", null, room.name(verdict.seat)),
        !verdict.holds && h("span.tag", null, _("Not a set")),
      ),
  );
  const still =
    missed.length === 1
      ? explanation(art, missed[0])
      : missed.map((verdict) => foldedVerdict(art, verdict, _("Why?")));
  const first = [
    standings.length > 1 && panel(_("Scores"), h("ul.bare.standings", null, standings)),
    missed.length > 0 && panel(_("Still on the table"), still),
  ];
  const second = [
    finds.some(Boolean) && panel(room.traits.fixed_table ? _("Found") : _("The last call"), finds),
    questions(guide.questions),
  ];
  return [first, second].map((part) => part.some(Boolean) && h("div.stack", null, part));
}

/** @param {string[]} texts */
function questions(texts) {
  const items = texts.map((text) => h("li", null, text));
  return items.length > 0 && panel(_("To talk about"), h("ul.questions", null, items));
}

/** @param {Room} room */
function circleResult({ view, art, guide }) {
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
        panel(_("The last proposal"), explanation(art, view.verdict)),
      h("div.spread.captioned", { role: "group", "aria-label": _("The table") }, cards),
      questions(guide.questions),
    ),
    panel(_("The key"), preferences.speak && h("p", null, readKey), h("div.key", null, key)),
  ];
}

/** The review opens within the room, so that nobody misses the next deal. @param {Room} room */
async function review(room) {
  const { round } = room.view;
  /** @param {Room["ui"]["review"]} next */
  const turnTo = (next) => {
    room.ui.review = next;
    redraw();
  };
  const back = button(_("Back to the result"), () => turnTo(null), { class: "quiet" });
  try {
    turnTo({ round, draw: await reviewScreen(room.code, round, room.art, back) });
  } catch (error) {
    room.say(messageOf(error));
  }
}

/** @param {Room} room */
export function over(room) {
  const { view, guide } = room;
  if (room.ui.review?.round === view.round) return room.ui.review.draw();
  const { scored } = room.traits;
  const name = room.hostName;
  const [headline, ...rest] = scored ? [view.result] : [_("Finished together"), view.result];
  const more = [...rest, ...timing(room), view.hinted && _("Hints were used.")].filter(Boolean);
  const lobby = button(_("Change players or options"), () => room.asHost({ type: "lobby" }));
  return scrollingFrame(
    room,
    "over",
    h(
      "div.stack.outcome",
      null,
      h("p.soft", null, guide.title),
      heading(headline),
      more.length > 0 && h("p.lead", null, sentences(...more)),
      problem(room),
      h(
        "div.row.onward",
        null,
        room.hosting &&
          button(_("Play again"), () => room.asHost({ type: "start" }), { class: "primary start" }),
        scored && !room.embedded && button(_("Review the game"), () => review(room)),
        room.hosting && lobby,
      ),
      !room.hosting && [
        h(
          "p.soft",
          null,
          name
            ? _("{name} can start another game.", { name })
            : _("The host can start another game."),
        ),
        takeSeat(room),
      ],
    ),
    h("div.columns", null, scored ? raceResult(room) : circleResult(room)),
  );
}
