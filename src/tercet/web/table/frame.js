// What the scorekeeper and the recorder share: the players, reading aloud, undoing, and the result.

/** @import {Scoresheet} from "./scoresheet.js" */
import { numeral, sentences } from "../language/formats.js";
import { _ } from "../language/language.js";
import { menuOf, OptionsForm } from "../room/lobby/options.js";
import { button, changed, h, submitted } from "../ui/dom.js";
import { fold, problem, textBox } from "../ui/parts.js";
import { emblem, playerTag } from "../ui/players.js";
import { heading } from "../ui/screen.js";
import { announce, canSpeak, speak } from "../ui/voice.js";

/** For what begins a new phase of the game. */
export const toTheTop = { mounted: () => scrollTo(0, 0) };

/** @param {Scoresheet} sheet */
export const undoButton = (sheet) =>
  button(_("Undo"), () => sheet.undo(_("The last entry is undone.")));

/** @type {(label: string, numbers: number[], chosen: number, act: (n: number) => unknown) => Child} */
export const numberMenu = (label, numbers, chosen, act) =>
  h("label.choice.amount", label, menuOf(numbers, numeral, chosen, act));

/** @type {(spread: import("../board/spread.js").Spread, besides?: Child) => Child} */
export function reading({ spoken }, besides) {
  /** @param {string} words */
  const read = (words) => () => (canSpeak ? speak(words, true) : announce(words));
  const all = button(_("Every row"), read(sentences(...spoken)), { disabled: !spoken.length });
  const rows = spoken.map((row, i) => button(_("Row {number}", { number: i + 1 }), read(row)));
  return fold(_("Read the cards aloud"), h("div.row", all, rows), besides);
}

/**
 * The names, and the options that mean something on paper, with any other words for them.
 * It gives what draws them.
 * @type {(sheet: Scoresheet, offered: Record<string, Partial<Choice>>) => () => Child}
 */
export function newSetup(sheet, offered) {
  const choices = sheet.guide.choices
    .filter(({ name }) => name in offered)
    .map((choice) => ({ ...choice, ...offered[choice.name] }));
  const form = new OptionsForm("table", (changes) =>
    sheet.change(({ options }) => ({ options: { ...options, ...changes } }), ""),
  );
  let typed = "";
  /** Why a name or the start was refused, or why the stored sheet could not be opened. */
  let refusal = sheet.loader.problem;
  /** The box is emptied at once, for the next name. @param {(more: string[]) => Promise<string>} act */
  async function withTyped(act) {
    const name = typed;
    typed = "";
    refusal = await act(name.trim() ? [name] : []);
    if (refusal) typed ||= name;
  }
  const add = () =>
    withTyped(([name = ""]) => sheet.change(({ names }) => ({ names: [...names, name] }), name));
  /** @param {number} seat */
  async function remove(seat) {
    const others = (/** @type {string[]} */ names) => names.filter((_name, i) => i !== seat);
    refusal = await sheet.change(({ names }) => ({ wins: [], names: others(names) }));
  }

  return () => {
    const { players, options } = sheet.view;
    const seated = players.map(({ name }, seat) =>
      h(
        "li.row.apart",
        playerTag(players, seat),
        button(_("Remove"), () => remove(seat), {
          class: "quiet",
          "aria-label": _("Remove: {name}", { name }),
        }),
      ),
    );
    const oninput = changed(({ value }) => (typed = value));
    return h(
      "div.panel.stack",
      heading(_("Players"), "h2"),
      seated.length > 0 && h("ul.bare.seated", seated),
      players.length < sheet.guide.seats &&
        h(
          "form.row",
          { onsubmit: submitted(add) },
          textBox(_("Name"), { value: typed, oninput }),
          h("button", _("Add")),
        ),
      problem(refusal),
      form.list(choices, options, true),
      button(_("Start"), () => withTyped((more) => sheet.start(more)), {
        class: "primary roomy",
        disabled: players.length === 0 && !typed.trim(),
      }),
    );
  };
}

/** @type {(sheet: Scoresheet, seats: number[], headline: string) => Child} */
export function outcome(sheet, seats, headline) {
  const { players, result } = sheet.view;
  const emblems = seats.map((seat) => emblem(players, seat));
  const words = [heading(headline, "h2"), headline !== result && h("p", result)];
  return [
    h("div.cloth.centred", toTheTop, h("div.row.figure", emblems), words),
    button(_("Play again"), () => sheet.start(), { class: "primary roomy" }),
    h(
      "div.row",
      button(_("Change players or options"), () => sheet.change(() => ({ notes: [], wins: [] }))),
      undoButton(sheet),
    ),
    problem(sheet.loader.problem),
  ];
}
