// Two unequal players race the design under two sets of options, and tables show how they fare.

import { inSeconds, numeral, percent } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { meter } from "../progress/charts.js";
import { button, h, wording } from "../ui/dom.js";
import { labelled, mistakeNote, typing } from "../ui/fields.js";
import { Loader } from "../ui/loader.js";
import { fold, reveal, table } from "../ui/parts.js";
import { announce } from "../ui/voice.js";
import { setOption } from "./edits.js";
import { optionMenus } from "./fields.js";

/** @param {number} n */
const count = (n) => numeral(n, { maximumSignificantDigits: 2 });
/** @param {number} n */
const seconds = (n) => inSeconds(n, { maximumFractionDigits: 0 });

/**
 * One figure under each set of options, as a bar with its 95% interval. `alike` share its scale.
 * @type {(title: string, figures: Share[], format: (n: number) => string, alike?: Share[]) => Child[]}
 */
function row(title, figures, format, alike = figures) {
  const most = format === percent ? 1 : Math.max(0.01, ...alike.map(({ value }) => value));
  const cells = figures.map(({ value, interval }) => {
    const [low, high] = (interval ?? [value, value]).map((end) => format(end));
    const range = h("small", _("{low} to {high}", { low, high }));
    return [h("b", meter(value / most, format(value))), range];
  });
  return [title, ...cells];
}

/** @param {Trial[]} trials */
function results(trials) {
  const contests = trials.map(({ contest }) => contest);
  const sides = [_("This design"), _("With the changes")].map((side, i) =>
    wording(side, ngettext("{n} game", "{n} games", trials[i].games)),
  );
  /** @type {(title: string, ...rows: Child[][]) => Child} */
  const section = (title, ...rows) => h("section", h("h3", title), table(["", ...sides], rows));
  const everyone = contests.flatMap(({ players }) => players);
  const [wrong, waits] = [everyone.map((p) => p.wrong), everyone.map((p) => p.longest_wait)];
  const players = contests[0].players.map(({ pace }, seat) => {
    /** @param {Exclude<keyof PlayerOdds, "pace">} name */
    const own = (name) => contests.map(({ players }) => players[seat][name]);
    return section(
      _("The player who needs {time} for a set", { time: inSeconds(pace, {}) }),
      row(_("Games won"), own("wins"), percent),
      row(_("Sets taken"), own("sets"), percent),
      row(_("Wrong calls per game"), own("wrong"), count, wrong),
      row(_("Longest wait for a set"), own("longest_wait"), seconds, waits),
    );
  });
  /** @param {Exclude<keyof Contest, "players">} name */
  const whole = (name) => contests.map((contest) => contest[name]);
  const game = section(
    _("Game"),
    row(_("Draws"), whole("draws"), percent),
    row(_("Winning margin"), whole("margin"), count),
    row(_("Time"), whole("seconds"), seconds),
  );
  const note = _("Each range is a 95% interval. The players are a model, not fitted to people.");
  return h("div.stack", { mounted: reveal }, players, game, h("small", note));
}

/** The panel keeps its own choices. This gives what draws it. @param {Editor} editor */
export function comparisonPanel(editor) {
  const paces = ["8", "24"];
  /** @type {Form["options"]} */
  const versus = { penalty: "lockout" };
  const loader = new Loader();
  /** The last reply, or why there was none. @type {{about: string, trials?: Trial[], message?: string, field?: string}} */
  let answer = { about: "" };

  /** All that the figures rest on. Words and looks change none. */
  function question() {
    const { play, claim, options, cards, features } = editor.form;
    return JSON.stringify([play, claim, options, cards, features.length, paces, versus]);
  }

  function compare() {
    const about = question();
    const wish = { form: editor.form, versus, paces: paces.map(Number) };
    /** @param {Omit<typeof answer, "about">} reply */
    function take(reply) {
      answer = { about, ...reply };
      announce(reply.message ?? _("The comparison is ready, below the button."));
    }
    return loader.load(
      () => editor.post("compare", wish),
      (trials) => take({ trials }),
      ({ message, field }) => take({ message, field }),
    );
  }

  return () => {
    const { proof, mistake } = editor;
    if (!proof.raced) return null;
    if (answer.about !== question() || (mistake && answer.message)) answer = { about: "" };
    const { trials, message, field } = answer;
    const { busy } = loader;
    /** @type {(name: string, label: string, value: unknown, act: (typed: string) => unknown, usual?: number) => Child} */
    function amount(name, label, value, act, placeholder) {
      const typed = typing(value, act, name === field);
      return labelled(label, h("input", { type: "number", placeholder, ...typed }));
    }
    const players = [_("One player’s seconds for a set"), _("The other’s seconds for a set")].map(
      (label, i) => amount("paces", label, paces[i], (typed) => (paces[i] = typed)),
    );
    const setTable = (/** @type {string} */ typed) => setOption(versus, "table", typed);
    const body = h(
      "div.stack",
      h("div.ways", players),
      field === "paces" && mistakeNote(message),
      h("h2", _("With the changes")),
      optionMenus(proof, versus, (name, to) => (versus[name] = to)),
      amount("table", _("Cards on the table"), versus.table, setTable, proof.figures?.table),
      message && field !== "paces" && mistakeNote(message),
      button(_("Compare"), compare, { "aria-busy": busy, disabled: busy || Boolean(mistake) }),
      trials && results(trials),
    );
    return h("div.panel.comparison", fold(_("Compare rules for unequal players"), body));
  };
}
