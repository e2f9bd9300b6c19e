// Past games and best times, kept in this browser alone.

/** @import {Past} from "./memory.js" */
/** @import {Guide, View} from "./protocol.js" */
import { button, h } from "./dom.js";
import { forgetGames, recall, remember } from "./memory.js";
import { redraw } from "./screen.js";
import { announce } from "./voice.js";
import { dashed, minutes, today } from "./words.js";

const MOST_GAMES = 100;

/**
 * The fastest game of each contest.
 * @param {Past[]} games Newest first.
 */
export function bests(games) {
  /** @type {Map<string, Past>} */
  const best = new Map();
  for (const game of games) {
    if (!game.contest) continue;
    const record = best.get(game.contest)?.seconds ?? Infinity;
    if (Number(game.seconds) <= record) best.set(game.contest, game);
  }
  return [...best.values()];
}

/**
 * Keep a finished game. A time counts when one person played it out, timed and without a hint.
 * @param {string} code
 * @param {Guide} guide
 * @param {View} view
 */
export function keepGame(code, guide, view) {
  const { round, options, hinted } = view;
  const title = options.date ? `${guide.title}, ${options.date}` : guide.title;
  /** @type {Past} */
  const game = { code, round, title, date: today() };
  if (view.play === "circle") game.found = view.found;
  else {
    const alone = view.players.filter((player) => !player.gone || player.score).length === 1;
    Object.assign(game, { result: view.result, hinted });
    if (options.timed) game.seconds = view.seconds;
    if (options.timed && alone && view.finished && !hinted) {
      game.contest = [view.game, options.table, options.sets, options.date].join(" ");
    }
  }
  const games = [game, ...recall("games")];
  const best = bests(games);
  remember(
    "games",
    games.filter((past, i) => i < MOST_GAMES || best.includes(past)),
  );
}

/** @param {Past} game */
function entry({ code, round, title, date, found, result, seconds, hinted }) {
  const day = new Date(`${date}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const list = found?.length ? `The group’s list: ${found.map(dashed).join(", ")}.` : "";
  return h(
    "li",
    null,
    h(
      "div.row",
      null,
      h("b", null, title),
      seconds !== undefined && h("span", null, minutes(seconds)),
      hinted && h("span.tag", null, "With hints"),
      h("small", null, day),
    ),
    h("p.soft", null, found ? list || "The group’s list is empty." : result),
    !found && h("a.button.quiet", { href: `/r/${code}?review=${round}` }, "Review"),
  );
}

let forgetting = false;

/** @param {boolean} sure */
function forget(sure) {
  forgetting = !sure && !forgetting;
  if (sure) {
    forgetGames();
    announce("This device has forgotten your games.");
  }
  redraw();
}

export function pastGames() {
  const games = recall("games");
  if (games.length === 0) return null;
  const best = bests(games).map(({ title, seconds }) =>
    h("li", null, h("b", null, minutes(Number(seconds))), h("small", null, title)),
  );
  return h(
    "details",
    null,
    h("summary", null, "Your games"),
    h(
      "div.panel.stack",
      null,
      best.length > 0 && [h("h2", null, "Best times"), h("ul.bare.bests", null, best)],
      h("h2", null, "Past games"),
      h("ul.bare.past", null, games.map(entry)),
      h(
        "div.row",
        null,
        button(forgetting ? "Keep them" : "Forget my games", () => forget(false)),
        forgetting && button("Yes, forget them", () => forget(true), { class: "primary" }),
        h("small", null, "Only this device has the list. Your name and seats go with it."),
      ),
    ),
  );
}
