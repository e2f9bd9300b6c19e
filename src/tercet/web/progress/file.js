// Progress as a file, to carry to another device. It holds no seat's token.

import { today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { Refusal } from "../refusal.js";
/** @import {Attempt, Drilled} from "../storage/memory.js" */
/**
 * A shape gives back a value with only the fields that it knows, or throws.
 * @typedef {(value: any) => any} Shape
 */
import { idOf, MOST_TABLES, newestFirst, storeGames } from "../storage/history.js";
import { recall, remember } from "../storage/memory.js";
import { drillsFromVersion2, gamesFromVersion2 } from "../storage/memory-2.js";
import { download } from "../ui/download.js";
import { contentsOf } from "../ui/fields.js";

const FORMAT = "tercet-progress";
const VERSION = 2;
const MOST_BYTES = 10_000_000;

/** @type {(fits: (value: any) => boolean) => Shape} */
const such = (fits) => (value) => {
  if (fits(value)) return value;
  throw new Refusal(_("That file is damaged. Save it again on the other device."), 0);
};
/** @param {RegExp} pattern */
const spelt = (pattern) => such((value) => typeof value === "string" && pattern.test(value));
const text = spelt(/^[\s\S]{0,2000}$/);
const flag = such((value) => typeof value === "boolean");
const amount = such((value) => typeof value === "number" && value >= 0 && value < 1e14);
const few = such((value) => Number.isInteger(value) && value >= 0 && value < 10_000);
const date = such((value) => today(new Date(`${value}T12:00`)) === value && value[0] !== "N");
const object = such((value) => value?.constructor === Object);
/** @type {(item: Shape, length?: number) => Shape} */
const list = (item, length) => (value) =>
  such((all) => Array.isArray(all) && all.length === (length ?? all.length))(value).map(item);
/** @type {(shape: Shape) => Shape} */
const orNull = (shape) => (value) => (value === null ? null : shape(value));
/** @type {(item: Shape) => Shape} */
const byName = (item) => (value) =>
  Object.fromEntries(Object.entries(object(value)).map(([name, each]) => [name, item(each)]));
/** @type {(needed: Record<string, Shape>, optional?: Record<string, Shape>) => Shape} */
const record = (needed, optional) => (value) => {
  const given = Object.entries({ ...needed, ...optional }).filter(
    ([name]) => name in object(value) || name in needed,
  );
  return Object.fromEntries(given.map(([name, shape]) => [name, shape(value[name])]));
};

const figures = record(
  { sets: amount, seconds: amount, wrong: amount, plain: flag, kinds: list(list(amount, 3)) },
  { times: list(amount) },
);
const game = record(
  { code: spelt(/^\w+$/), round: amount, title: text, date },
  {
    ...{ at: amount, found: list(list(few)), result: text, seconds: amount, seat: few },
    ...{ like: text, labels: list(text), deal: text, puzzle: date, lang: text },
    ...{ hinted: flag, helped: flag, repeat: flag, counts: flag, won: flag },
    ...{ cut: text, interrupted: flag, points: such(Number.isInteger) },
    figures: orNull(figures),
  },
);
const tally = { kind: few, there: amount, taken: amount, seconds: amount };
/** @param {Shape} drilled */
const saved = (drilled) =>
  record({
    games: list(game),
    dailies: byName(
      record({ id: text, at: amount, timely: flag }, { solved: flag, sets: list(few, 2) }),
    ),
    tables: list(text),
    practice: byName(list(drilled)),
  });

const everything = () => ({
  games: recall("games"),
  dailies: recall("dailies"),
  tables: recall("tables"),
  practice: recall("practice"),
});

export function saveFile() {
  const content = JSON.stringify({ format: FORMAT, version: VERSION, ...everything() });
  download(new Blob([content], { type: "application/json" }), `${FORMAT}-${today()}.json`);
}

/** @type {(file: File) => Promise<ReturnType<typeof everything>>} */
async function read(file) {
  const content = file.size <= MOST_BYTES ? await contentsOf(file, "readAsText") : "";
  const data = await new Response(content).json().catch(() => null);
  // A file that was cut short still begins with its name.
  if (data ? data.format !== FORMAT : !content.slice(0, 100).includes(FORMAT)) {
    throw new Refusal(_("That is not a progress file. Choose one that this page saved."), 0);
  }
  if (data?.version > VERSION) {
    throw new Refusal(_("That file is from a newer Tercet. Update this one to load it."), 0);
  }
  such((version) => version === 1 || version === VERSION)(data?.version);
  if (data.version === VERSION)
    return saved(record({ ...tally, device: text, answers: amount }))(data);
  // A file of version 1 holds what version 2 of the browser's storage did.
  const old = saved(record(tally))(data);
  return {
    ...old,
    games: gamesFromVersion2(old.games),
    practice: drillsFromVersion2(old.practice),
  };
}

/**
 * Each item of either list. Where both have one of a name, theirs is taken if it is the `better`.
 * @type {<T>(ours: T[], theirs: T[], name: (item: T) => string, better: (other: T, own: T) => unknown) => T[]}
 */
function merged(ours, theirs, name, better) {
  const all = new Map(ours.map((item) => [name(item), item]));
  for (const item of theirs) {
    const own = all.get(name(item));
    if (!own || better(item, own)) all.set(name(item), item);
  }
  return [...all.values()];
}

/**
 * Where two devices played the same deal, only the earlier game counts.
 * @type {(games: Past[], dailies: Record<string, Attempt>) => Past[]}
 */
function firstOnly(games, dailies) {
  const earliest = new Map(games.map((past) => [past.deal, past]));
  return games.map((past) => {
    const attempt = dailies[`${past.like?.split(" ")[0]} ${past.puzzle}`];
    const again = attempt
      ? attempt.id !== idOf(past)
      : past.deal && earliest.get(past.deal) !== past;
    return again && past.like ? { ...past, counts: false, repeat: true } : past;
  });
}

/**
 * Add a file's progress to this browser's.
 * @param {File} file
 * @returns {Promise<number>} How many games were new.
 * @throws {Refusal} With nothing changed, if the file is at fault.
 */
export async function loadFile(file) {
  const theirs = await read(file);
  const ours = everything();
  const games = merged(
    ours.games,
    theirs.games,
    idOf,
    (other, own) => other.figures && !own.figures,
  );
  const { dailies, practice } = ours;
  for (const [day, other] of Object.entries(theirs.dailies)) {
    const own = dailies[day];
    if (!own || (own.id === other.id ? own.solved === undefined : other.at < own.at))
      dailies[day] = other;
  }
  for (const [drill, tallies] of Object.entries(theirs.practice)) {
    // Every device keeps its tally of each kind, and of two copies the later.
    const name = (/** @type {Drilled} */ { kind, device }) => `${kind} ${device}`;
    practice[drill] = merged(practice[drill] ?? [], tallies, name, (a, b) => a.answers > b.answers);
  }
  const stored = [
    storeGames(firstOnly(games.sort(newestFirst), dailies)),
    remember("dailies", dailies),
    remember("tables", [...new Set([...ours.tables, ...theirs.tables])].slice(0, MOST_TABLES)),
    remember("practice", practice),
  ];
  if (stored.includes(false)) {
    throw new Refusal(_("This browser’s storage is full or turned off, so keep the file."), 0);
  }
  const known = new Set(ours.games.map(idOf));
  return recall("games").filter((past) => !known.has(idOf(past))).length;
}
