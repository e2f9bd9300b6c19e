// The options agreed before the start. The host sets them and everyone sees them.

/** @import {Choice, Command, Options} from "../../protocol.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Room as WholeRoom} from "../session/room.js" */
import { _ } from "../../language/language.js";
import { changed, h, tickBox, wording } from "../../ui/dom.js";
import { redraw } from "../../ui/screen.js";
import { announce } from "../../ui/voice.js";

/**
 * As much of a room as options need. A teacher's screen has the same for her whole class.
 * @typedef {Pick<WholeRoom, "code" | "ui" | "hosting" | "hostSeat"> & {
 *   guide: {choices: Choice[]},
 *   view: {options: Options, seq?: number},
 *   connection: {send: (command: Command) => Promise<{message: string} | null>},
 * }} Room
 */

const CHANGEABLE_IN_PLAY = ["fair", "late_join"];

/** @type {(room: Room, choice: Choice, value: Options[string]) => Promise<void>} */
async function setOption(room, { name, kind }, value) {
  const { ui } = room;
  const options = kind === "number" ? { ...ui.refusedOptions, [name]: value } : { [name]: value };
  ui.sentOptions[name] = value;
  const command = { type: "options", options, seat: room.hostSeat, seen: room.view.seq };
  const refusal = await room.connection.send(command);
  if (ui.sentOptions[name] === value) delete ui.sentOptions[name];
  if (kind === "number") ui.refusedOptions = refusal ? options : {};
  if (refusal || kind === "number" || ui.optionProblem.name === name) {
    ui.optionProblem = { name, message: refusal?.message ?? "" };
  }
  announce(refusal?.message ?? "");
  redraw();
}

/** @type {(room: Room, choice: Choice) => Child} */
function control(room, choice) {
  const { name, kind, label, help, values, range } = choice;
  const { ui } = room;
  const value = ui.sentOptions[name] ?? ui.refusedOptions[name] ?? room.view.options[name];
  const words = wording(label, help);
  if (kind === "switch") return tickBox(words, value, (on) => setOption(room, choice, on));
  if (kind === "one-of") {
    // Radio buttons of one name are one group across the whole page.
    const group = `${room.code}-${name}`;
    const radios = Object.entries(values ?? {}).map(([option, text]) => {
      const oninput = () => setOption(room, choice, option);
      const radio = h("input", { type: "radio", name: group, checked: option === value, oninput });
      return h("label.choice", null, radio, text);
    });
    return h("fieldset", null, h("legend", null, label), radios, help && h("small", null, help));
  }
  const field = h("input", {
    type: kind,
    min: range?.[0],
    max: range?.[1],
    value: String(value),
    "aria-invalid": name in ui.refusedOptions,
    onchange: changed((input) => {
      if (input.value)
        setOption(room, choice, kind === "number" ? input.valueAsNumber : input.value);
    }),
  });
  return h("label.choice.amount", null, words, field);
}

/** An option's value in words. @type {(room: Room, choice: Choice) => string} */
function stated({ view }, { name, kind, values }) {
  const value = view.options[name];
  const number = value === 0 && name !== "countdown" ? _("No limit") : String(value);
  return kind === "switch" ? (value ? _("Yes") : _("No")) : (values?.[`${value}`] ?? number);
}

/** @type {(room: Room, choice: Choice) => Child} */
const statement = (room, choice) =>
  h("p.agreed", null, h("span.soft", null, choice.label), " ", h("b", null, stated(room, choice)));

/** @type {(room: Room, choice: Choice) => Child} */
const optionProblem = ({ ui: { optionProblem: problem } }, { name }) =>
  problem.name === name && problem.message && h("p.problem", null, problem.message);

/** @type {(room: Room, choices: Choice[]) => Child} */
const listed = (room, choices) =>
  h(
    "div.options",
    null,
    choices.map((choice) => [
      (room.hosting ? control : statement)(room, choice),
      optionProblem(room, choice),
    ]),
  );

/**
 * The one thing to agree before starting, which opens to all the other options.
 * @type {(room: Room, ...besides: Child[]) => Child}
 */
export function agreement(room, ...besides) {
  const { choices } = room.guide;
  const basic = choices.filter((choice) => choice.basic);
  const more = choices.filter((choice) => !choice.basic);
  const [chief] = [...basic.filter(({ kind }) => kind === "one-of"), ...choices];
  return h(
    "details.panel.agreement",
    null,
    h("summary", null, h("span", null, h("small", null, chief.label), " ", stated(room, chief))),
    listed(room, basic),
    h("details", null, h("summary", null, _("More options")), listed(room, more), besides),
  );
}

/** @param {Room} room */
export function optionsInPlay(room) {
  const choices = room.guide.choices.filter(({ name }) => CHANGEABLE_IN_PLAY.includes(name));
  return listed(room, choices);
}
