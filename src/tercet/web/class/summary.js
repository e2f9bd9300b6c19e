// The lesson's results, to read, print or save as a spreadsheet.

import { capital, day, isolated, listing, minutes, spaced, today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { currentPage, goBack, pushAddress, replaceAddress } from "../transport.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { button, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { problem, table } from "../ui/parts.js";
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

/** A row's heading, over any lines about it. @type {(title: string, ...about: (string | false)[]) => Child} */
const titled = (title, ...about) => [h("b", title), about.map((line) => line && h("small", line))];

/** @param {PupilResult} pupil */
const pupilRow = ({ name, removed, found, wrong, score }) => [
  h("p.one-pupil", marked(name, removed)),
  found,
  wrong,
  score,
  "",
];

/** @type {(round: RoundResult, personal: boolean) => Child} */
function roundTable({ number, title, scored, missed, groups, alone }, personal) {
  const each = scored && personal;
  const heads = [_("Group"), _("Found"), _("Mistakes"), each && _("Score"), _("Time")];
  // A group of one is a pupil, whose figures are as personal as any other's.
  const shown = groups.filter(({ players }) => each || players.length > 1);
  const rows = shown.flatMap((group) => {
    const name = titled(groupName(group), !each && names(group), byFeature(group.missed));
    const [figures, time] = [[name, tally(group), group.wrong], minutes(group.seconds)];
    return each ? [[...figures, "", time], ...group.pupils.map(pupilRow)] : [[...figures, time]];
  });
  if (alone && !each) {
    const name = titled(_("Working alone"), names(alone), byFeature(alone.missed));
    rows.push([name, alone.found, alone.wrong, ""]);
  }
  return h(
    "section.stack.tight",
    h("h2", _("Round {number}", { number }), " · ", title),
    byFeature(missed) && h("p", _("Mistakes: {feature}", { feature: byFeature(missed) })),
    table(heads.filter(Boolean), rows),
  );
}

/** @type {(taught: TaughtClass, results: Results) => Child} */
export const summary = (taught, { code, opened, rounds }) =>
  page(
    { key: "class-summary", title: _("Summary"), corner: button(_("Back"), goBack) },
    h(
      "div",
      heading(_("Summary")),
      h("p.soft", day(today(new Date(opened * 1000))), " · ", spaced(code)),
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
