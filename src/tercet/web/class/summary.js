// The lesson's results, to read, print or save as a spreadsheet.

import { capital, day, isolated, listing, minutes, spaced, today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { currentPage, goBack, pushAddress, replaceAddress } from "../transport.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { button, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { problem } from "../ui/parts.js";
import { focusOn, heading, page, redraw } from "../ui/screen.js";
import { groupName, scoresBox, tally } from "./overview.js";

/** @param {TaughtClass} taught */
const load = (taught) =>
  taught.attempt(async () => (taught.results = await taught.request("/results")));

/** @param {TaughtClass} taught */
export async function openSummary(taught) {
  await load(taught);
  if (!taught.results || currentPage().query.has("summary")) return;
  pushAddress(`/c/${taught.door.code}?summary=1`);
  focusOn("h1");
}

/** The browser's Back and Forward close and open it. @param {TaughtClass} taught */
export function followSummary(taught) {
  addEventListener("popstate", () => {
    taught.results = null;
    if (currentPage().query.has("summary")) load(taught);
    redraw();
  });
  if (!currentPage().query.has("summary")) return;
  replaceAddress(`/c/${taught.door.code}`);
  openSummary(taught);
}

/** @param {TaughtClass} taught */
const saveSpreadsheet = async ({ request, door }) =>
  download(await request("/results.xlsx"), `tercet-${door.code}.xlsx`);

/** @param {MissedFeature[]} missed */
const byFeature = (missed) =>
  missed
    .filter(({ count }) => count > 0)
    .map(({ label, count }) => `${capital(label)} ${count}`)
    .join(" · ");

/** @type {(name: string, removed: boolean) => string} */
const marked = (name, removed) =>
  removed ? _("{name} (removed)", { name: isolated(name) }) : isolated(name);

/** @param {{players: string[], removed: number[]}} group */
const names = ({ players, removed }) =>
  listing(players.map((name, place) => marked(name, removed.includes(place))));

/** @type {(look: string, title: string, about: (string | false)[], cells: Child[]) => Child} */
function row(look, title, about, cells) {
  const small = about.map((words) => words && h("small", words));
  const figures = cells.map((cell) => cell !== false && h("td", cell));
  return h("tr", { class: look }, h("th", { scope: "row" }, title, small), figures);
}

/** @param {PupilResult} pupil */
const pupilRow = ({ name, removed, found, wrong, score }) =>
  row("one-pupil", marked(name, removed), [], [found, wrong, score, ""]);

/** @type {(round: RoundResult, personal: boolean) => Child} */
function roundTable({ number, title, scored, missed, groups, alone }, personal) {
  const each = scored && personal;
  const heads = [_("Group"), _("Found"), _("Mistakes"), each && _("Score"), _("Time")];
  // A group of one is a pupil, whose figures are as personal as any other's.
  const shown = groups.filter(({ players }) => each || players.length > 1);
  const bodies = shown.map((group) => {
    const about = [!each && names(group), byFeature(group.missed)];
    const cells = [tally(group), group.wrong, each && "", minutes(group.seconds)];
    return h("tbody", row("", groupName(group), about, cells), each && group.pupils.map(pupilRow));
  });
  if (alone && !each) {
    const about = [names(alone), byFeature(alone.missed)];
    bodies.push(h("tbody", row("", _("Working alone"), about, [alone.found, alone.wrong, ""])));
  }
  const head = heads.map((words) => words && h("th", { scope: "col" }, words));
  return h(
    "section.stack.tight",
    h("h2", _("Round {number}", { number }), " · ", title),
    byFeature(missed) && h("p", _("Mistakes: {feature}", { feature: byFeature(missed) })),
    h("table", h("thead", h("tr", head)), bodies),
  );
}

/** @type {(taught: TaughtClass, results: Results) => Child} */
export const summary = (taught, { code, opened, rounds }) =>
  page(
    { key: "class-summary", title: _("Summary"), corner: button(_("Back"), goBack) },
    h(
      "div",
      heading(_("Summary")),
      h(
        "p.soft",
        day(today(new Date(opened * 1000))),
        " · ",
        h("bdi", { dir: "ltr" }, spaced(code)),
      ),
    ),
    h(
      "div.row.unprinted",
      button(_("Print"), () => print(), { class: "primary" }),
      button(_("Spreadsheet"), () => taught.attempt(() => saveSpreadsheet(taught))),
      rounds.some(({ scored }) => scored) && scoresBox(taught),
    ),
    problem(taught.problems.top),
    rounds.map((round) => roundTable(round, taught.ranking)),
  );
