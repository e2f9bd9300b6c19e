// The options agreed before the start. A host or a teacher sets them, and everyone sees them.

import { minutes } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { changed, h, tickBox, wording } from "../../ui/dom.js";
import { fold, menu, problem, radio } from "../../ui/parts.js";
import { announce } from "../../ui/voice.js";

const CHANGEABLE_IN_PLAY = ["fair", "late_join"];

/** An option's value in words. @type {(agreed: Options, choice: Choice) => string} */
function stated(agreed, { name, kind, values, times }) {
  const value = agreed[name];
  if (times && value) return minutes(Number(value));
  const number = value === 0 && name !== "countdown" ? _("No limit") : String(value);
  return kind === "switch" ? (value ? _("Yes") : _("No")) : (values?.[`${value}`] ?? number);
}

/** @type {(agreed: Options, choice: Choice) => Child} */
const statement = (agreed, choice) =>
  h("p.agreed.row.apart", h("span.soft", choice.label), " ", h("b", stated(agreed, choice)));

/** @type {<T>(values: T[], words: (value: T) => string, chosen: unknown, act: (value: T) => unknown, props?: Props) => Child} */
export function menuOf(values, words, chosen, act, props) {
  const named = new Map(values.map((value) => [String(value), value]));
  /** @type {[string, string][]} */
  const offers = [...named].map(([name, value]) => [name, words(value)]);
  return menu(offers, chosen, (name) => act(/** @type {any} */ (named.get(name))), props);
}

export class OptionsForm {
  /** @type {Options} Changes on their way to the server. */
  #sent = {};
  /**
   * Numbers that were refused. They go again with the next number, since some, like a table and
   * the sets in it, can only change together.
   * @type {Options}
   */
  #refused = {};
  #problem = { name: "", message: "" };

  /**
   * @param {string} code Radio buttons of one name are one group across the whole page.
   * @param {(changes: Options) => Promise<string>} send Gives why they were refused, or "".
   */
  constructor(code, send) {
    this.code = code;
    this.send = send;
  }

  /** Forget what was refused. */
  reset() {
    this.#refused = {};
    this.#problem = { name: "", message: "" };
  }

  /** @type {(choices: Choice[], agreed: Options, editable: boolean) => Child} */
  list(choices, agreed, editable) {
    const { name, message } = this.#problem;
    const inEffect = choices.filter(({ unless }) => !(unless && agreed[unless]));
    const lines = inEffect.map((choice) => [
      editable ? this.#control(agreed, choice) : statement(agreed, choice),
      choice.name === name && problem(message),
    ]);
    return h("div.options.stack.tight", lines);
  }

  /**
   * The options, folded under the one thing to agree before starting. The switch that
   * keeps a race close stays in view, and those who cannot set it see it only when it is on.
   * @type {(choices: Choice[], agreed: Options, editable: boolean, hosts?: {aids?: Child, besides?: Child}) => Child}
   */
  agreement(choices, agreed, editable, { aids, besides } = {}) {
    const even = choices.filter(({ name }) => name === "even" && (editable || agreed.even));
    const basic = choices.filter((choice) => choice.basic && choice.name !== "even");
    const rest = choices.filter((choice) => !choice.basic);
    const more = this.list(rest, agreed, editable);
    const [chief] = [...basic.filter(({ kind }) => kind === "one-of"), ...choices];
    const gist = [...basic.filter(({ name, times }) => times && agreed[name]), chief].map(
      (choice) => _("{action}: {title}", { action: choice.label, title: stated(agreed, choice) }),
    );
    const folded = h(
      "details.agreement",
      h("summary", wording(_("Options"), gist.join(" · "))),
      this.list(basic, agreed, editable),
      aids,
      fold(_("More options"), more, besides),
    );
    return [folded, even.length > 0 && this.list(even, agreed, editable)];
  }

  /** @type {(choice: Choice, value: Options[string]) => Promise<void>} */
  async #set({ name, kind }, value) {
    const changes = kind === "number" ? { ...this.#refused, [name]: value } : { [name]: value };
    this.#sent[name] = value;
    const message = await this.send(changes);
    if (this.#sent[name] === value) delete this.#sent[name];
    if (kind === "number") this.#refused = message ? changes : {};
    if (message || kind === "number" || this.#problem.name === name) {
      this.#problem = { name, message };
    }
    announce(message);
  }

  /** @type {(agreed: Options, choice: Choice) => Child} */
  #control(agreed, choice) {
    const { name, kind, label, help, values, range, times } = choice;
    const value = this.#sent[name] ?? this.#refused[name] ?? agreed[name];
    const words = wording(label, help);
    if (kind === "switch") return tickBox(words, value, (on) => this.#set(choice, on));
    if (kind === "one-of") {
      const group = `${this.code}-${name}`;
      const radios = Object.entries(values ?? {}).map(([option, text]) =>
        radio(group, text, option === value, () => this.#set(choice, option)),
      );
      return h("fieldset", h("legend", label), radios, help && h("small", help));
    }
    if (times) {
      const offers = [...times, Number(value)].sort((a, b) => a - b);
      const worded = (/** @type {number} */ time) => stated({ [name]: time }, choice);
      const list = menuOf(offers, worded, value, (time) => this.#set(choice, time));
      return h("label.choice.amount", words, list);
    }
    const field = h("input", {
      type: kind,
      min: range?.[0],
      max: range?.[1],
      value: String(value),
      "aria-invalid": name in this.#refused,
      onchange: changed(
        ({ value, valueAsNumber }) =>
          value && this.#set(choice, kind === "number" ? valueAsNumber : value),
      ),
    });
    return h("label.choice.amount", words, field);
  }
}

/** @param {Room} room */
export function optionsInPlay({ options, guide, view, hosting }) {
  const choices = guide.choices.filter(({ name }) => CHANGEABLE_IN_PLAY.includes(name));
  return options.list(choices, view.options, hosting);
}
