// The print page's choices, in plain words. Only those that can have an effect are shown or sent.

import { _, languageCode, languages, offered } from "../language/language.js";
import { button, h, tickBox, wording } from "../ui/dom.js";
import { labelled, mistakeNote, typing } from "../ui/fields.js";
import { flagged, gameMenu, menu, radio } from "../ui/parts.js";

/** @import {PrintJob} from "./job.js" */
/**
 * @typedef {Record<string, string>} Values Every choice, under the name that the server knows.
 * @typedef {[value: string, label: string, help?: string]} Option
 */

/** @type {() => Record<string, Option[]>} */
const allOptions = () => ({
  make: [
    ["kit", _("A kit"), _("Rules and cards to play with.")],
    ["worksheet", _("Worksheets"), _("Puzzles with nothing to cut.")],
    ["reprint", _("A worksheet again"), _("From the code at its foot.")],
  ],
  kind: [
    ["check", _("Do these three match?"), _("The easiest.")],
    ["missing", _("Which card is missing?")],
    ["find", _("Find them all"), _("The hardest.")],
  ],
  faces: [
    ["cut", _("Cards to cut out")],
    ["board", _("A board"), _("No scissors needed.")],
    ["blank", _("Blank cards"), _("With pictures to copy.")],
    ["tactile", _("By touch"), _("For swell paper, with numbers in braille.")],
  ],
  size: [
    ["default", _("Usual, 9 to a sheet")],
    ["poker", _("Poker, 8 to a sheet")],
    ["small", _("Small, 16 to a sheet")],
  ],
  ink: [
    ["colour", _("Colour")],
    ["black", _("Black and white"), _("Made for a copier.")],
    ["outline", _("Outlines to colour in")],
  ],
  paper: [
    ["a4", _("A4")],
    ["letter", _("US Letter")],
  ],
});

/** @type {Values} */
export const USUAL = {
  make: "kit",
  kind: "find",
  faces: "cut",
  size: "default",
  ink: "colour",
  players: "30",
  group_size: "5",
  weeks: "12",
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
  const faces = offers.includes(values.faces) ? values.faces : "cut";
  const ownCards = faces === "board" || faces === "tactile";
  /** @type {Record<string, unknown>} */
  const ruledOut = {
    size: ownCards || values.large,
    backs: ownCards,
    ink: faces === "tactile",
    weeks: !values.term,
  };
  const pack = values.pack ? ["players", "group_size"] : [];
  return [...offers, ...pack, ...look].filter((name) => !ruledOut[name]);
}

/** The pages' language: the one chosen here, or the game's own, or the reader's. @param {PrintJob} job */
export const languageOf = ({ values, game }) =>
  offered(values.language) ?? offered(game?.language) ?? languageCode();

/**
 * The choices as the server takes them.
 * @param {Values} values
 * @param {string[]} offers
 */
export function query(values, offers) {
  /** @type {Values} */
  const all = { ...values, board: "", blank: "", tactile: "", [values.faces]: "true" };
  const given = applying(values, offers).filter((name) => all[name]);
  return new URLSearchParams(given.map((name) => [name, all[name]])).toString();
}

/**
 * A name that tells this download from those of other choices, and pairs a key with its sheets.
 * @param {string} file As in its address, such as "worksheet-key".
 * @param {Values} values
 * @param {string[]} offers
 */
export function filenameOf(file, values, offers) {
  const marks = [...new URLSearchParams(query(values, offers))]
    .filter(
      ([name, value]) =>
        name !== "paper" && (["players", "weeks"].includes(name) || value !== USUAL[name]),
    )
    .map(([name, value]) => {
      if (["kind", "size", "ink", "date", "title", "code"].includes(name)) return value;
      return value === "true" ? name : `${name}-${value}`;
    });
  const [what, key] = file.split("-");
  const parts = file === "key" ? [...marks, file] : [what, ...marks, key ?? ""];
  const words =
    [values.game, values.language ?? "", ...parts].join("-").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const last = file.endsWith("key") ? `-${words.pop()}` : "";
  return `${[...words.join("-")].slice(0, 70).join("")}${last}.pdf`;
}

/** @param {PrintJob} job */
export function fields(job) {
  const { values, games, offers, mistake, choose } = job;
  const all = allOptions();
  const kit = values.make === "kit";
  const makes = all.make.filter(([make]) => job.game?.worksheets !== false || make !== "worksheet");
  const faces = all.faces.filter(([value]) => value === "cut" || offers.includes(value));
  const switches = kit ? ["pack", offers.includes("weeks") && "term", faces[1] && "faces"] : [];
  const shown = [...applying(values, offers), ...switches, "game", "make", "language"];
  const culprit = mistake && (shown.includes(mistake.name) ? mistake.name : "game");

  /** A choice, if it applies, and under it any mistake in it. @type {(name: string, control: Child) => Child} */
  const field = (name, control) =>
    shown.includes(name) &&
    h("div.stack.tight", { key: name }, control, name === culprit && mistakeNote(mistake?.message));

  /** @type {(name: string) => (to: string) => void} */
  const set = (name) => (to) => choose({ [name]: to });

  /** @type {(name: string, props?: Props) => Child} */
  const input = (name, props) =>
    h("input", { name, ...typing(values[name], set(name), name === culprit), ...props });

  /** @type {(name: string, label: string, props?: Props) => Child} */
  const text = (name, label, props) => field(name, labelled(label, input(name, props)));

  /** @type {(name: string, label: string, min: number, help?: string) => Child} */
  const amount = (name, label, min, help) =>
    field(
      name,
      h("label.choice.amount", wording(label, help), input(name, { type: "number", min })),
    );

  /** @type {(name: string, label: string, help?: string) => Child} */
  function tick(name, label, help) {
    const box = tickBox(wording(label, help), values[name], (on) => set(name)(on ? "true" : ""));
    return field(name, box);
  }

  /** @type {(name: string, label: string, options?: Option[], value?: string) => Child} */
  function list(name, label, options = all[name], value = values[name]) {
    const select = menu(options, value, set(name), { name, ...flagged(name === culprit) });
    return field(name, labelled(label, select));
  }

  /** @type {(name: string, legend: string, options?: Option[]) => Child} */
  function radios(name, legend, options = all[name]) {
    const [current] = options.find(([value]) => value === values[name]) ?? options[0];
    const items = options.map(([value, label, help]) =>
      radio(name, wording(label, help), value === current, () => set(name)(value)),
    );
    return field(name, h("fieldset", h("legend", legend), items));
  }

  const named = { name: "game", ...flagged(culprit === "game") };
  const word = input("seed", {
    "aria-label": _("Seed"),
    placeholder: _("Any word"),
    maxlength: 24,
  });
  const shuffle = () => choose({ seed: String(1000 + Math.floor(Math.random() * 9000)) });
  const seed = h(
    "fieldset",
    h("legend", kit ? _("Other cards") : _("Other puzzles")),
    h("div.beside", word, button(_("Shuffle"), shuffle)),
    h("small", _("The same word or number gives the same pages again.")),
  );
  return [
    field("game", labelled(_("Game"), gameMenu(games, values.game, set("game"), named))),
    radios("make", _("What to print"), makes),
    h("hr"),
    text("code", _("Reprint code"), { spellcheck: "false", autocapitalize: "characters" }),
    radios("kind", _("The puzzle")),
    radios("faces", _("The cards"), faces),
    list("size", _("Card size")),
    text("date", _("The puzzle of"), { type: "date" }),
    values.make !== "reprint" &&
      h(
        "div.stack.tight",
        tick("backs", _("Card backs"), _("To print on both sides.")),
        tick("term", _("A term"), _("A sheet for each week, growing harder.")),
        amount("weeks", _("Weeks"), 1),
        tick("pack", _("A class pack"), _("A lettered kit for each group.")),
        amount("players", _("Players"), 1),
        amount("group_size", _("In groups of"), 1),
        amount("cards", _("Cards to search"), 3, _("A smaller deck gives all it has.")),
        amount("sets", _("Matches among them"), 0, _("Leave empty to suit the cards.")),
        amount("count", _("Different sheets"), 1),
      ),
    field("seed", seed),
    h("hr"),
    radios("ink", _("Ink")),
    tick("large", _("Large print"), _("18 point or more, with words to read aloud.")),
    list("paper", _("Paper")),
    languages().length > 1 && list("language", _("Language"), languages(), languageOf(job)),
    text("title", _("A title of your own"), { maxlength: 80 }),
  ];
}
