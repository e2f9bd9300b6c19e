// The options agreed before the start. The host sets them and everyone sees them.

/** @import {Choice, Options} from "../protocol.js" */
/** @import {Child} from "../dom.js" */
/** @import {Room} from "./room.js" */
import { changed, h, tickBox, wording } from "../dom.js";
import { redraw } from "../screen.js";
import { announce } from "../voice.js";

const CHANGEABLE_IN_PLAY = ["fair", "late_join"];

/** @type {Options} Changes on their way to the server. */
const sent = {};
/**
 * Numbers that were refused. They go again with the next number, since some, like a table and the
 * sets in it, can only change together.
 * @type {Options}
 */
let refused = {};
let problem = { name: "", message: "" };

/** @type {(room: Room, choice: Choice, value: Options[string]) => Promise<void>} */
async function agree(room, { name, kind }, value) {
  const options = kind === "number" ? { ...refused, [name]: value } : { [name]: value };
  sent[name] = value;
  const refusal = await room.link.send({ type: "options", options, seat: room.hostSeat });
  if (sent[name] === value) delete sent[name];
  if (kind === "number") refused = refusal ? options : {};
  if (refusal || kind === "number" || problem.name === name) {
    problem = { name, message: refusal?.message ?? "" };
  }
  announce(refusal?.message ?? "");
  redraw();
}

/** @type {(room: Room, choice: Choice) => Child} */
function control(room, choice) {
  const { name, kind, label, help, values, range } = choice;
  const value = sent[name] ?? refused[name] ?? room.view.options[name];
  const words = wording(label, help);
  if (kind === "switch") return tickBox(words, value, (on) => agree(room, choice, on));
  if (kind === "one-of") {
    const radios = Object.entries(values ?? {}).map(([option, text]) => {
      const oninput = () => agree(room, choice, option);
      const radio = h("input", { type: "radio", name, checked: option === value, oninput });
      return h("label.choice", null, radio, text);
    });
    return h("fieldset", null, h("legend", null, label), radios, help && h("small", null, help));
  }
  const field = h("input", {
    type: kind,
    min: range?.[0],
    max: range?.[1],
    value: String(value),
    "aria-invalid": name in refused,
    onchange: changed((input) => {
      if (input.value) agree(room, choice, kind === "number" ? input.valueAsNumber : input.value);
    }),
  });
  return h("label.choice.amount", null, words, field);
}

/** @type {(room: Room, choice: Choice) => Child} */
function statement({ view }, { name, kind, label, values }) {
  const value = view.options[name];
  const number = value === 0 && name !== "countdown" ? "No limit" : String(value);
  const words = kind === "switch" ? (value ? "Yes" : "No") : (values?.[`${value}`] ?? number);
  return h("p.agreed", null, h("span.soft", null, label), " ", h("b", null, words));
}

/** @type {(room: Room, choices: Choice[]) => Child} */
const listed = (room, choices) =>
  h(
    "div.options",
    null,
    choices.map((choice) => [
      (room.hosting ? control : statement)(room, choice),
      problem.name === choice.name && problem.message && h("p.problem", null, problem.message),
    ]),
  );

/** @param {Room} room */
export function options(room) {
  const { choices } = room.guide;
  const basic = choices.filter((choice) => choice.basic);
  const more = choices.filter((choice) => !choice.basic);
  return [
    listed(room, basic),
    h("details", null, h("summary", null, "More options"), listed(room, more)),
  ];
}

/** @param {Room} room */
export function optionsInPlay(room) {
  const choices = room.guide.choices.filter(({ name }) => CHANGEABLE_IN_PLAY.includes(name));
  return listed(room, choices);
}
