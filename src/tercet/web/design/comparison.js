// Two unequal players race the design under two sets of options, and a chart shows how they fare.

import { inSeconds, numeral } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { request } from "../transport.js";
import { button, changed, h } from "../ui/dom.js";
import { Loader } from "../ui/loader.js";
import { fold } from "../ui/parts.js";
import { announce } from "../ui/voice.js";
/** @import {Editor} from "./editor.js" */
import { PATIENCE } from "./editor.js";
import { choiceField } from "./fields.js";

/** @param {number} share */
const percent = (share) => numeral(share, { style: "percent" });
/** @param {number} n */
const count = (n) => numeral(n, { maximumSignificantDigits: 2 });
/** @param {number} n */
const seconds = (n) => inSeconds(n, { maximumFractionDigits: 0 });
/** The chart may come below the screen. @param {HTMLElement} legend */
const reveal = (legend) => queueMicrotask(() => legend.scrollIntoView({ block: "center" }));
const sides = () => [_("This design"), _("With the changes")];

/** @type {(label: string, value: unknown, act: (typed: string) => unknown) => Child} */
function amount(label, value, act) {
  const oninput = changed(({ value }) => act(value));
  const field = h("input", { type: "number", value: String(value), oninput });
  return h("label.stack.tight", h("b", label), field);
}

/**
 * One figure under each set of options: a bar, with a line across its 95% interval.
 * @type {(title: string, figures: Share[], format: (n: number) => string, most: number) => Child}
 */
function bars(title, figures, format, most) {
  const lines = figures.map(({ value, interval }, side) => {
    const [low, high] = interval ?? [value, value];
    const vars = { share: value / most, low: low / most, high: high / most };
    const range = _("{low} to {high}", { low: format(low), high: format(high) });
    return h(
      "dd",
      { class: `side-${side}`, title: range },
      h("span.unseen", sides()[side]),
      h("span.spread", { vars }),
      h("b", format(value)),
      h("span.unseen", range),
    );
  });
  return h("div", h("dt", title), lines);
}

/** @param {Trial[]} trials */
function chart(trials) {
  const contests = trials.map(({ contest }) => contest);
  /** Like figures share a scale. @type {(figures: Share[]) => number} */
  const most = (figures) => Math.max(0.1, ...figures.map(({ interval }) => interval?.[1] ?? 0));
  const everyone = contests.flatMap(({ players }) => players);
  const players = contests[0].players.map(({ pace }, seat) => {
    /** @param {Exclude<keyof PlayerOdds, "pace">} name */
    const own = (name) => contests.map(({ players }) => players[seat][name]);
    const [wrong, waits] = [everyone.map((p) => p.wrong), everyone.map((p) => p.longest_wait)];
    return h(
      "section",
      h("h3", _("The player who needs {time} for a set", { time: inSeconds(pace, {}) })),
      h(
        "dl",
        bars(_("Games won"), own("wins"), percent, 1),
        bars(_("Sets taken"), own("sets"), percent, 1),
        bars(_("Wrong calls per game"), own("wrong"), count, most(wrong)),
        bars(_("Longest wait for a set"), own("longest_wait"), seconds, most(waits)),
      ),
    );
  });
  /** @param {Exclude<keyof Contest, "players">} name */
  const whole = (name) => contests.map((contest) => contest[name]);
  const legend = trials.map(({ games }, side) =>
    h(
      "li",
      { class: `side-${side}` },
      h("b", sides()[side]),
      " ",
      ngettext("{n} game", "{n} games", games),
    ),
  );
  return [
    h("ul.bare.row.legend", { mounted: reveal }, legend),
    players,
    h(
      "section",
      h("h3", _("Game")),
      h(
        "dl",
        bars(_("Draws"), whole("draws"), percent, 1),
        bars(_("Winning margin"), whole("margin"), count, most(whole("margin"))),
        bars(_("Time"), whole("seconds"), seconds, most(whole("seconds"))),
      ),
    ),
    h(
      "small",
      _("Each thin line is a 95% interval. The players are a model, not fitted to people."),
    ),
  ];
}

export class Comparison {
  paces = ["8", "24"];
  /** @type {Options} */
  versus = { penalty: "lockout" };
  loader = new Loader({ oneAtATime: true });
  /** @type {{about: string, trials: Trial[]} | null} */
  #answer = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** All that the figures rest on. Words and looks change none. */
  get #about() {
    const { play, claim, options, cards, features } = this.editor.form;
    return JSON.stringify([play, claim, options, cards, features.length, this.paces, this.versus]);
  }

  #run() {
    const about = this.#about;
    const wish = { form: this.editor.form, versus: this.versus, paces: this.paces.map(Number) };
    return this.loader.load(
      () => request("/api/design/compare", wish, PATIENCE),
      (trials) => {
        this.#answer = { about, trials };
        announce(_("The comparison is ready, below the button."));
      },
    );
  }

  draw() {
    const { proof, mistake } = this.editor;
    if (!proof.raced) return null;
    const { versus, paces, loader } = this;
    const agreed = { table: proof.figures?.table, ...proof.options, ...versus };
    const labels = [_("One player’s seconds for a set"), _("The other’s seconds for a set")];
    const changes = [
      proof.choices?.map((choice) =>
        choiceField(choice, Reflect.get(agreed, choice.name), (to) => (versus[choice.name] = to)),
      ),
      amount(_("Cards on the table"), agreed.table, (typed) => (versus.table = typed)),
    ];
    const body = h(
      "div.stack",
      h(
        "div.ways",
        labels.map((label, i) => amount(label, paces[i], (typed) => (paces[i] = typed))),
      ),
      h("fieldset", h("legend", h("h2", sides()[1])), h("div.stack", changes)),
      button(_("Compare"), () => loader.busy || this.#run(), {
        "aria-busy": loader.busy,
        disabled: Boolean(mistake),
      }),
      loader.problem && h("p.problem", { role: "alert" }, loader.problem),
      this.#answer?.about === this.#about && chart(this.#answer.trials),
    );
    return h("div.panel.comparison", fold(_("Compare rules for unequal players"), body));
  }
}
