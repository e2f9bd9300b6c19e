// The progress screen: one game's charts, every game's totals, the daily streak and the saved file.

import { dailyResult } from "../daily-result.js";
import {
  day,
  inSeconds,
  minutes,
  numeral,
  orDash,
  percent,
  stopwatch,
  today,
} from "../language/formats.js";
import { _, locale, ngettext } from "../language/language.js";
import { messageOf } from "../refusal.js";
/** @import {Series} from "./charts.js" */
/** @import {Measure} from "./figures.js" */
import { daysAfter, firstAttempt, streak, streakWords } from "../storage/daily.js";
import { bests, catchUp, kindsIn, markOf, nameOf } from "../storage/history.js";
import { recall } from "../storage/memory.js";
import { request } from "../transport.js";
import { button, h } from "../ui/dom.js";
import { fileButton, gameMenu, link, menu, reveal, table } from "../ui/parts.js";
import { heading, page, redraw, show } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { chart, meter, TIME_STEPS } from "./charts.js";
import {
  bestMark,
  fairlyTimed,
  likes,
  overTime,
  shareWon,
  timePerSet,
  withOthers,
  wrongPerGame,
} from "./figures.js";
import { loadFile, saveFile } from "./file.js";

const LAST = [10, 30, 100];
const DAYS_SHOWN = 14;
const RISING = `<svg viewBox="0 0 24 18" width="6em" fill="var(--felt)">
  <rect y="10" width="7" height="8" rx="1.6"/><rect x="8.5" y="5" width="7" height="13" rx="1.6"/>
  <rect x="17" width="7" height="18" rx="1.6" fill="var(--gold)"/></svg>`;

/** @param {number} n */
const tenths = (n) => numeral(n, { maximumFractionDigits: 1 });
/** A scale's marks are whole, and a best time has its tenths. @param {number} n */
const clock = (n) => (Number.isInteger(n) ? minutes(n) : stopwatch(n));
/** @param {number} kind */
const kindName = (kind) => ngettext("Different on {n} feature", "Different on {n} features", kind);

/** @type {(title: string, titles: string[], rows: Child[][]) => Child} */
const titledTable = (caption, titles, rows) => [h("h2", caption), table(titles, rows, { caption })];

/** @type {Listed[]} */
let listed = [];
/** Which games are charted, how many of the last, and which kind of set. 0 is all. */
const chosen = { like: "", last: 0, kind: 0 };
let loaded = { message: "", refused: false };

/** @param {Past} game */
const entryOf = ({ like }) => listed.find(({ id }) => id === like?.split(" ")[0]);

/** @param {Past} game */
function labelOf(game) {
  const name = nameOf({ ...game, title: entryOf(game)?.title ?? game.title });
  return withOthers(game) ? `${name} · ${_("With others")}` : name;
}

/** @param {Past[]} games Of one like. */
function charts(games) {
  const { unit, periods } = overTime(games);
  /** @type {(measure: Measure, look: Omit<Series, "unit" | "points">, control?: Child) => Child} */
  function draw(measure, look, control) {
    const points = periods.flatMap(({ label, at, games }) => {
      const value = measure(games);
      return value === undefined ? [] : [{ label, at, value }];
    });
    return chart({ ...look, unit, points }, measure(games), control);
  }
  const kinds = kindsIn(fairlyTimed(games)).filter(({ found }) => found > 0);
  const kind = kinds.some(({ kind }) => kind === chosen.kind) ? chosen.kind : 0;
  /** @type {[number, string][]} */
  const choices = kinds.map(({ kind }) => [kind, kindName(kind)]);
  const choose = (/** @type {string} */ value) => (chosen.kind = Number(value));
  const pick = menu([[0, _("All kinds")], ...choices], kind, choose, { "aria-label": _("Kind") });
  const perSet = { title: _("Time per set"), format: inSeconds, steps: TIME_STEPS };
  const wrong = { title: _("Wrong calls per game"), format: tenths, steps: [0.5, 1, 2, 5, 10] };
  const time = { title: _("Best time"), format: clock, steps: TIME_STEPS };
  const score = { title: _("Best score"), format: tenths, steps: [1, 2, 5, 10], bars: true };
  return h(
    "div.columns.charts",
    draw((some) => timePerSet(some, kind), perSet, pick),
    draw(bestMark, games.some(({ points }) => points !== undefined) ? score : time),
    draw(shareWon, { title: _("Wins"), format: percent, steps: [0.25], bars: true }),
    kindsPanel(games),
    draw(wrongPerGame, { ...wrong, bars: true }),
  );
}

/** @param {Past[]} games Of one like. */
function kindsPanel(games) {
  const unaided = games.filter(({ helped, repeat }) => !helped && !repeat);
  const kinds = kindsIn(unaided).filter(({ there, found }) => there + found > 0);
  if (kinds.length === 0) return null;
  const times = kinds.map(({ kind }) => timePerSet(games, kind));
  const slowest = Math.max(0.1, ...times.map((time) => time ?? 0));
  const drills = games.some(({ figures }) => figures?.plain) && entryOf(games[0])?.id;
  const rows = kinds.map(({ kind, there, taken }, i) => [
    drills ? link(kindName(kind), `/practice?game=${drills}&kind=${kind}`) : kindName(kind),
    meter((times[i] ?? 0) / slowest, orDash(times[i], inSeconds)),
    there ? meter(taken / there, percent(taken / there)) : "–",
  ]);
  return h(
    "section.panel.stack.kinds",
    titledTable(_("Kinds of set"), [_("Kind"), _("Time per set"), _("Taken when there")], rows),
    drills && h("small", _("Choose a kind to practise it.")),
  );
}

/** @param {[string, Past[]][]} all */
function totals(all) {
  const rows = all.map(([, games]) => [
    labelOf(games[0]),
    numeral(games.length),
    bests(games).map(markOf)[0] ?? "–",
    orDash(timePerSet(games), inSeconds),
    orDash(shareWon(games), percent),
  ]);
  const titles = [_("Game"), _("Played"), _("Your best"), _("Time per set"), _("Wins")];
  return h("section.panel.stack.totals", titledTable(_("All games"), titles, rows));
}

function gameFigures() {
  const all = likes(recall("games"));
  if (all.length === 0) {
    return h(
      "section.panel.centred",
      h("span", { "aria-hidden": true, svg: RISING }),
      h("h2", _("Play a race or a hunt, and your times will appear here.")),
      h("p.soft", _("Trios keeps no personal figures.")),
      link(_("Start a new game"), "/", { class: "button primary" }),
    );
  }
  const [like, games] = all.find(([like]) => like === chosen.like) ?? all[0];
  /** @type {[number, string][]} */
  const spans = LAST.map((n) => [n, ngettext("Last {n} game", "Last {n} games", n)]);
  const names = all.map(([id, [game]]) => ({ id, title: labelOf(game) }));
  const game = gameMenu(names, like, (like) => (chosen.like = like));
  const choose = (/** @type {string} */ n) => (chosen.last = Number(n));
  const last = menu([[0, _("All games")], ...spans], chosen.last, choose, {
    "aria-label": _("Played"),
  });
  return [
    h("div.answers.charted", game, last),
    charts(games.slice(0, chosen.last || undefined)),
    h("small", _("Times leave out games with hints, More cards or cards seen before.")),
    totals(all),
  ];
}

/** @param {Listed} game */
function dailyPanel({ id, title }) {
  const days = Array.from({ length: DAYS_SHOWN }, (_unused, i) => {
    const date = daysAfter(today(), i + 1 - DAYS_SHOWN);
    const attempt = firstAttempt(id, date);
    const solved = attempt?.solved && attempt.timely;
    const letter = new Date(`${date}T12:00`).toLocaleDateString(locale(), { weekday: "narrow" });
    const said = { option: day(date), value: solved ? _("Solved") : _("Not solved") };
    return h(
      "li",
      { class: solved && "solved", title: day(date) },
      h("span", { "aria-hidden": true }, letter),
      h("span.unseen", _("{option}: {value}", said)),
    );
  });
  return h(
    "section.panel.stack",
    { key: id },
    h("div", h("h2", title), h("p.figure", streakWords(streak(id)))),
    h("ol.bare.days", days),
    dailyResult(id, today()) || h("small", _("Only the first attempt counts.")),
  );
}

/** @param {File} file */
async function load(file) {
  try {
    const added = await loadFile(file);
    const message = added
      ? ngettext("{n} game was added.", "{n} games were added.", added)
      : _("The file is loaded. It had no new games.");
    loaded = { message, refused: false };
  } catch (error) {
    loaded = { message: messageOf(error), refused: true };
  }
  announce(loaded.message);
}

function filePanel() {
  const { message, refused } = loaded;
  const chooser = fileButton(_("Load a file"), ([file]) => load(file));
  return h(
    "section.panel.stack",
    h("h2", _("Another device")),
    h("p.soft", _("Your progress is kept only in this browser. A file can carry it.")),
    h("div.row", button(_("Save to a file"), saveFile), chooser),
    message && h("p.loaded", { class: refused && "problem", mounted: reveal }, message),
  );
}

export async function openProgress() {
  listed = await request("/api/games");
  const dailies = listed.filter(({ daily }) => daily);
  show(() =>
    page(
      { key: "progress", title: _("Progress") },
      heading(_("Progress")),
      gameFigures(),
      h("div.columns", dailies.map(dailyPanel), filePanel()),
    ),
  );
  await catchUp().then(redraw);
}
