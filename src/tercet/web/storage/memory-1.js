// What the first release kept in a browser, in the shapes of version 2.

/** @import {Attempt} from "./memory.js" */
/** @typedef {Past & {contest?: string}} Old `contest` is "GAME TABLE SETS DATE", if its time counted. */
import { _ } from "../language/language.js";

/** @param {string} contest */
function likeness(contest) {
  const [game, table, sets] = contest.split(" ");
  const changed = [
    ["sets", sets, "6", _("Trios or sets among them")],
    ["table", table, game === "set243" ? "15" : "12", _("Cards on the table")],
  ].filter(([, value, usual]) => value && value !== usual);
  return {
    like: [game, ...changed.map(([name, value]) => `${name}=${value}`)].join(" "),
    labels: changed.map(([, value, , option]) => _("{option}: {value}", { option, value })),
  };
}

/** A daily puzzle that was solved again no longer displaces its first time. @param {Old[]} old */
function games(old) {
  return old.map(({ contest, ...game }, i) => {
    const [, title, puzzle] = game.title.match(/^(.*), (\d{4}-\d\d-\d\d)$/) ?? [];
    if (puzzle) Object.assign(game, { title, puzzle });
    if (!contest) return game;
    const repeat = Boolean(puzzle) && old.slice(i + 1).some((past) => past.contest === contest);
    return { ...game, ...likeness(contest), counts: !repeat, repeat };
  });
}

/** Only a time that counted says that a puzzle was solved. @param {Old[]} old */
function dailies(old) {
  /** @type {Record<string, Attempt>} */
  const first = {};
  for (const { code, round, date, puzzle, like = "daily", counts, repeat } of games(old)) {
    const [game] = like.split(" ");
    const key = `${game} ${puzzle}`;
    if (!puzzle || repeat || first[key]?.solved) continue;
    const at = new Date(`${date}T00:00`).getTime();
    first[key] = { id: `${code}/${round}`, at, timely: date === puzzle, solved: Boolean(counts) };
  }
  return first;
}

/** @type {(name: string, read: (name: string) => any) => any} */
export function fromVersion1(name, read) {
  if (name === "games") return games(read("games"));
  return name === "dailies" ? dailies(read("games")) : read(name);
}
