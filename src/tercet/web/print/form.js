// The print page's choices, in plain words. Only those that can have an effect are shown or sent.

/** @import {Child} from "../dom.js" */
/** @import {Listed} from "../protocol.js" */
import { button, changed, h, tickBox, wording } from "../dom.js";

/**
 * @typedef {Record<string, string>} Values Every choice, under the name that the server knows.
 * @typedef {object} Form
 * @property {Values} values
 * @property {Listed[]} games
 * @property {string[]} offers The choices that this game's kit takes.
 * @property {(change: Values) => void} choose
 * @typedef {[value: string, label: string, help?: string]} Option
 */

/** @type {Record<string, Option[]>} */
const OPTIONS = {
  make: [
    ["kit", "A kit", "Rules and cards to play with."],
    ["worksheet", "Worksheets", "Puzzles with nothing to cut."],
    ["reprint", "A worksheet again", "From the code at its foot."],
  ],
  kind: [
    ["check", "Do these three match?", "The easiest."],
    ["missing", "Which card is missing?"],
    ["find", "Find them all", "The hardest."],
  ],
  faces: [
    ["cut", "Cards to cut out"],
    ["board", "A board", "No scissors needed."],
    ["blank", "Blank cards", "With a list of what to draw."],
  ],
  size: [
    ["default", "Usual, 9 to a sheet"],
    ["poker", "Poker, 8 to a sheet"],
    ["small", "Small, 16 to a sheet"],
  ],
  ink: [
    ["colour", "Colour"],
    ["black", "Black and white", "Made for a copier."],
    ["outline", "Outlines to colour in"],
  ],
  paper: [
    ["a4", "A4"],
    ["letter", "US Letter"],
  ],
};

/** @type {Values} */
export const USUAL = {
  make: "kit",
  kind: "find",
  faces: "cut",
  size: "default",
  ink: "colour",
  players: "30",
  group_size: "5",
  cards: "12",
  count: "1",
};

/**
 * The names of the choices that apply, given the rest.
 * @param {Values} values
 * @param {string[]} offers
 */
function applying(values, offers) {
  const look = ["ink", "large", "paper", "title"];
  if (values.make === "reprint") return ["code", ...look];
  if (values.make === "worksheet") {
    return ["kind", ...(values.kind === "find" ? ["cards", "sets"] : []), "count", "seed", ...look];
  }
  const board = offers.includes("board") && values.faces === "board";
  /** @type {Record<string, unknown>} */
  const ruledOut = { size: board || values.large, backs: board };
  const pack = values.pack ? ["players", "group_size"] : [];
  return [...offers.filter((name) => !ruledOut[name]), ...pack, ...look];
}

/**
 * The choices as the server takes them.
 * @param {Values} values
 * @param {string[]} offers
 */
export function query(values, offers) {
  /** @type {Values} */
  const all = { ...values, board: "", blank: "", [values.faces]: "true" };
  const given = applying(values, offers).filter((name) => all[name]);
  return new URLSearchParams(given.map((name) => [name, all[name]])).toString();
}

/** @param {Form} form */
export function fields({ values, games, offers, choose }) {
  const names = applying(values, offers);
  const kit = values.make === "kit";

  /** @type {(name: string, props?: object) => Child} */
  const input = (name, props) =>
    h("input", {
      name,
      value: values[name] ?? "",
      autocomplete: "off",
      oninput: changed(({ value }) => choose({ [name]: value })),
      ...props,
    });

  /** @type {(name: string, label: string, props?: object) => Child} */
  const text = (name, label, props) =>
    names.includes(name) && h("label.field", null, wording(label), input(name, props));

  /** @type {(name: string, label: string, min: number, help?: string) => Child} */
  const amount = (name, label, min, help) =>
    names.includes(name) &&
    h("label.choice.amount", null, wording(label, help), input(name, { type: "number", min }));

  /** @type {(name: string, label: string, help?: string) => Child} */
  const tick = (name, label, help) =>
    tickBox(wording(label, help), values[name], (on) => choose({ [name]: on ? "true" : "" }));

  /** @type {(name: string, label: string, options?: Option[]) => Child} */
  const menu = (name, label, options = OPTIONS[name]) => {
    const onchange = changed(({ value }) => choose({ [name]: value }));
    const items = options.map(([value, text]) => h("option", { value }, text));
    const select = h("select", { name, value: values[name], onchange }, items);
    return h("label.field", null, wording(label), select);
  };

  /** @type {(name: string, legend: string, options?: Option[]) => Child} */
  const radios = (name, legend, options = OPTIONS[name]) => {
    const current = options.find(([value]) => value === values[name]) ?? options[0];
    const items = options.map(([value, label, help]) => {
      const onchange = () => choose({ [name]: value });
      const dot = h("input", { type: "radio", name, checked: value === current[0], onchange });
      return h("label.choice", { key: value }, dot, wording(label, help));
    });
    return h("fieldset", null, h("legend", null, legend), items);
  };

  const faces = OPTIONS.faces.filter(([value]) => value === "cut" || offers.includes(value));
  const seed = h(
    "fieldset",
    null,
    h("legend", null, kit ? "Other cards" : "Other puzzles"),
    h(
      "div.row.seed",
      null,
      input("seed", { "aria-label": "Seed", placeholder: "Any word", maxlength: 24 }),
      button("Shuffle", () => choose({ seed: String(1000 + Math.floor(Math.random() * 9000)) })),
    ),
    h("small", null, "The same word or number gives the same pages again."),
  );
  return [
    menu(
      "game",
      "Game",
      games.map(({ id, title }) => [id, title]),
    ),
    radios("make", "What to print"),
    h("hr"),
    text("code", "Reprint code", { spellcheck: "false", autocapitalize: "characters" }),
    names.includes("kind") && radios("kind", "The puzzle"),
    kit && faces.length > 1 && radios("faces", "The cards", faces),
    names.includes("size") && menu("size", "Card size"),
    text("date", "The puzzle of", { type: "date" }),
    values.make !== "reprint" &&
      h(
        "div.stack.tight",
        null,
        names.includes("backs") && tick("backs", "Card backs", "To print on both sides."),
        kit && tick("pack", "A class pack", "A lettered kit for each group."),
        amount("players", "Players", 1),
        amount("group_size", "In groups of", 1),
        amount("cards", "Cards to search", 3, "A smaller deck gives all it has."),
        amount("sets", "Matches among them", 0, "Leave empty to suit the cards."),
        amount("count", "Different sheets", 1),
      ),
    names.includes("seed") && seed,
    h("hr"),
    radios("ink", "Ink"),
    tick("large", "Large print", "18 point or more, with words to read aloud."),
    menu("paper", "Paper"),
    text("title", "A title of your own", { maxlength: 80 }),
  ];
}
