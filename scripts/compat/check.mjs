// Fails if the page uses JavaScript or CSS that MDN's data says its oldest browsers lack.
// Usage: node scripts/compat/check.mjs [FOLDER]

import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import data from "@mdn/browser-compat-data" with { type: "json" };
import { scriptFeatures } from "./scripts.mjs";
import { styleFeatures } from "./styles.mjs";

const FLOOR = { safari_ios: 15, safari: 15, chrome: 95, chrome_android: 95 };
/** The static site's own files run beside Pyodide, which needs more. */
const OFFLINE_FLOOR = { safari_ios: 16.4, safari: 16.4, chrome: 112, chrome_android: 112 };

/** What a browser may ignore, and what is lost if it does. */
const HARMLESS = new Map([
  ["css.at-rules.page", "The browser prints with its own margins."],
  ["css.properties.accent-color", "Tick boxes keep the system's colour."],
  ["css.properties.forced-color-adjust", "Safari has no forced colours."],
  ["css.at-rules.media.forced-colors", "Safari has no forced colours."],
  ["css.properties.text-wrap", "Lines break less evenly."],
  ["css.properties.text-size-adjust", "Words may grow on a phone that is turned."],
  ["css.properties.overscroll-behavior", "The page may bounce at its end."],
  ["css.properties.scrollbar-width", "The usual scroll bar shows."],
  ["css.properties.cursor", "A touch screen has no pointer."],
  ["css.properties.break-after", "A printed heading may end a page."],
  ["css.properties.hyphenate-limit-chars", "Short words may be hyphenated too."],
  ["api.SpeechSynthesis.voiceschanged_event", "A late voice is noticed at the next drawing."],
  ["css.properties.resize", "A text box keeps its size."],
  ["css.selectors.focus-visible", "The browser draws its own focus ring."],
]);

/** Whether a browser's version has a feature, under this prefix and with no flag. */
function has(statements, version, prefix) {
  return [statements].flat().some((support) => {
    const added = Number.parseFloat(String(support.version_added).replace("≤", ""));
    const removed = Number.parseFloat(support.version_removed) <= version;
    const plain = !support.flags && !support.alternative_name && support.prefix === prefix;
    return added <= version && !removed && plain;
  });
}

/** The browsers that lack a feature. `prefixes` are those that it is written with as well. */
function lacking({ name, prefixes = [] }, floor) {
  const support = name.split(".").reduce((node, key) => node?.[key], data)?.__compat?.support;
  const harmless = [...HARMLESS.keys()].some((key) => `${name}.`.startsWith(`${key}.`));
  if (!support || harmless) return [];
  return Object.entries(floor)
    .filter(([id, version]) => ![undefined, ...prefixes].some((p) => has(support[id], version, p)))
    .map(([id, version]) => `${data.browsers[id].name} ${version}`);
}

const folder = process.argv[2] ?? "src/tercet/web";
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const ending = (suffix) => files.filter((file) => file.endsWith(suffix));
const faults = new Set();
for (const use of [
  ...scriptFeatures([...ending(".js"), ...ending(".d.ts")]),
  ...ending(".css").flatMap(styleFeatures),
]) {
  const offline = relative(folder, use.file).startsWith("offline");
  const browsers = use.name ? lacking(use, offline ? OFFLINE_FLOOR : FLOOR) : [];
  const fault =
    use.fault ?? (browsers.length > 0 && `${use.name} is not in ${browsers.join(", ")}`);
  if (fault) faults.add(`${relative(".", use.file)}:${use.line}: ${fault}`);
}
for (const fault of faults) console.log(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
