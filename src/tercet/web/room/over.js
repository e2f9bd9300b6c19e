// After a game: how it ended, what was still there, and what to do next.

/** @import {Child} from "../dom.js" */
/** @import {Room} from "./room.js" */
import { sentence } from "../api.js";
import { explanation, foldedVerdict, mark, picture } from "../cards.js";
import { button, h } from "../dom.js";
import { bests } from "../history.js";
import { preferences, recall } from "../memory.js";
import { reviewScreen } from "../review/review.js";
import { heading, page, redraw } from "../screen.js";
import { speak } from "../voice.js";
import { dashed, listing, minutes } from "../words.js";
import { groupList } from "./circle.js";
import { panel, problem, startButton } from "./lobby.js";
import { takeSeat } from "./seats.js";

/** @type {Record<string, string>} */
const STATUSES = {
  found: "On your list",
  "not-found": "",
  "wrongly-declined": "Turned down, but it holds",
  "wrongly-accepted": "On your list, but it fails",
};

/** The time taken, and how it stands with this device's best. @param {Room} room */
function timing({ code, view }) {
  if (!view.options.timed || view.play === "circle") return [];
  const games = recall("games");
  const game = games.find((past) => past.code === code && past.round === view.round);
  const best = bests(games).find((past) => past.contest === game?.contest);
  return [
    `The game took ${minutes(view.seconds ?? 0)}.`,
    best &&
      (best === game ? "That is your best time." : `Your best is ${minutes(best.seconds ?? 0)}.`),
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
  const finds = [...(view.play === "hunt" ? taken : [last]), wrong].map(
    (verdict) =>
      verdict &&
      foldedVerdict(
        art,
        verdict,
        h("bdi.name", null, room.name(verdict.seat)),
        !verdict.holds && h("span.tag", null, "Not a set"),
      ),
  );
  const still =
    missed.length === 1
      ? explanation(art, missed[0])
      : missed.map((verdict) => foldedVerdict(art, verdict, "Why?"));
  const first = [
    standings.length > 1 && panel("Scores", h("ul.bare.standings", null, standings)),
    missed.length > 0 && panel("Still on the table", still),
  ];
  const second = [
    finds.some(Boolean) && panel(view.play === "hunt" ? "Found" : "The last call", finds),
    questions(guide.questions),
  ];
  return [first, second].map((part) => part.some(Boolean) && h("div.stack", null, part));
}

/** @param {string[]} texts */
function questions(texts) {
  const items = texts.map((text) => h("li", null, text));
  return items.length > 0 && panel("To talk about", h("ul.questions", null, items));
}

/** @param {Room} room */
function circleResult({ view, art, guide }) {
  const cards = view.table.map((id, i) => id && picture(art, id, {}, i + 1));
  const { comparison = [] } = view;
  const said = comparison.flatMap(({ numbers, status }) => [listing(numbers), STATUSES[status]]);
  const readKey = button("Read the key aloud", () => speak(`${said.filter(Boolean).join(". ")}.`));
  const key = comparison.map(({ numbers, status, verdict }) =>
    foldedVerdict(
      art,
      verdict,
      h("span.numbers", null, dashed(numbers)),
      h("small", null, STATUSES[status]),
      status === "found" && mark(true, ""),
      status === "wrongly-accepted" && mark(false, ""),
    ),
  );
  return [
    h(
      "div.stack",
      null,
      h("section.panel.stack", null, groupList(view.found ?? [])),
      view.verdict?.holds === false && panel("The last proposal", explanation(art, view.verdict)),
      h("div.spread.captioned", { role: "group", "aria-label": "The table" }, cards),
      questions(guide.questions),
    ),
    panel("The key", preferences.speak && h("p", null, readKey), h("div.key", null, key)),
  ];
}

/** @type {{round: number, draw: () => Child} | null} */
let reviewing = null;

/** The review opens within the room, so that nobody misses the next deal. @param {Room} room */
async function review(room) {
  const { round } = room.view;
  /** @param {typeof reviewing} next */
  const turnTo = (next) => {
    reviewing = next;
    redraw();
  };
  const back = button("Back to the result", () => turnTo(null), { class: "quiet" });
  try {
    turnTo({ round, draw: await reviewScreen(room.code, round, room.art, back) });
  } catch (error) {
    room.say(sentence(error));
  }
}

/** @param {Room} room */
export function over(room) {
  const { view, guide } = room;
  if (reviewing?.round === view.round) return reviewing.draw();
  const circle = view.play === "circle";
  const [headline, ...rest] = circle ? ["Finished together", view.result] : [view.result];
  const more = [...rest, ...timing(room), view.hinted && "Hints were used."].filter(Boolean);
  const lobby = button("Change players or options", () => room.asHost({ type: "lobby" }));
  return page(
    { key: "over", title: guide.title },
    h(
      "div.stack.outcome",
      null,
      h("p.soft", null, guide.title),
      heading(headline),
      more.length > 0 && h("p.lead", null, more.join(" ")),
      problem(room),
      h(
        "div.row.onward",
        null,
        room.hosting && startButton(room, "Play again"),
        !circle && button("Review the game", () => review(room)),
        room.hosting && lobby,
      ),
      !room.hosting && [
        h("p.soft", null, `${room.hostName} can start another game.`),
        takeSeat(room),
      ],
    ),
    h("div.columns", null, circle ? circleResult(room) : raceResult(room)),
  );
}
