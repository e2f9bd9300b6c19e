// Runs on one deal, side by side: each one's figures, and when each of its calls was made.

import { isolated, listing, numeral, stopwatch } from "../language/formats.js";
import { _ } from "../language/language.js";
import { h } from "../ui/dom.js";
import { fold, table } from "../ui/parts.js";

/** @type {(run: Run, index: number, longest: number) => Child} */
function track({ name, seconds, taken, wrong }, index, longest) {
  /** @type {(times: number[], kind: string) => Child} */
  const marks = (times, kind) =>
    times.map((at) => h("i", { class: kind, vars: { at: at / (seconds || 1) } }));
  const calls = [marks(taken, "took"), marks(wrong, "erred")];
  const line = h("div.track", { vars: { at: seconds / longest } }, calls);
  const label = h("small.name", { dir: "auto", translate: "no" }, name);
  return h("div", { class: `player-${index % 6}` }, label, line);
}

/** @type {(runs: Run[], rows: [string, (run: Run) => Child][]) => Child} */
function compared(runs, rows) {
  const names = runs.map(({ name }) => h("bdi", { translate: "no" }, name));
  const lines = rows.map(([label, cell]) => [label, ...runs.map(cell)]);
  return h("div.wide", { tabindex: runs.length > 3 ? 0 : null }, table(["", ...names], lines));
}

/** @param {Run[]} runs */
export function sideBySide(runs) {
  const longest = Math.max(1, ...runs.map(({ seconds }) => seconds));
  const most = Math.max(...runs.map(({ taken }) => taken.length));
  /** @param {Run} run */
  const time = ({ seconds, finished, hinted, more, seen, interrupted }) => [
    h("b", stopwatch(seconds)),
    !finished && h("small", _("Ended early")),
    hinted && h("small", _("With hints")),
    more && h("small", _("With more cards")),
    seen && h("small", _("Cards seen before")),
    interrupted && h("small", _("Some time may be missing")),
  ];
  /** @type {[string, (run: Run) => Child][]} */
  const splits = Array.from({ length: most }, (_each, i) => [
    numeral(i + 1),
    ({ taken }) => (i < taken.length ? stopwatch(taken[i]) : "–"),
  ]);
  const tracks = runs.map((run, i) => track(run, i, longest));
  return h(
    "div.stack.runs",
    compared(runs, [
      [_("Time"), time],
      [_("Score"), ({ score }) => h("b", numeral(score))],
      [_("Wrong calls"), ({ wrong }) => numeral(wrong.length)],
    ]),
    most > 0 && [
      h("div.stack.tight", { "aria-hidden": true }, tracks),
      fold(_("Call by call"), compared(runs, splits)),
    ],
  );
}

/** The same after a race, under its outcome. @param {Runs} race */
export function whoWon({ runs, rivals, winners }) {
  const all = [...runs, ...rivals];
  const names = winners.map((place) => isolated(all[place].name));
  let outcome = names.length ? _("{name} wins", { name: names[0] }) : _("A draw");
  if (names.length > 1) outcome = _("{names} win together", { names: listing(names) });
  const helped = all.some(
    ({ finished, hinted, more, seen }) => finished && (hinted || more || seen),
  );
  return [
    h("p.race-outcome.figure", { role: "status" }, outcome),
    helped && h("p.soft", _("A game finished without help beats one finished with it.")),
    sideBySide(all),
  ];
}
