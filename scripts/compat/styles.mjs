// The features that a stylesheet uses, by their names in MDN's data.

import { readFileSync } from "node:fs";
import { find, parse, walk } from "css-tree";

const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];
const TYPES = ["css.types", "css.types.color", "css.types.image", "css.types.gradient"];

function namesOf(node, property) {
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return property ? [`css.properties.${property}.${node.name}`] : [];
    case "Function":
      return [...TYPES, `css.properties.${property}`].map((home) => `${home}.${node.name}`);
    case "Dimension": {
      const unit = UNITS.find(([pattern]) => pattern.test(node.unit))?.[1] ?? node.unit;
      return [`css.types.length.${unit}`];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    default:
      return [];
  }
}

/** A browser drops a whole rule for one selector that it does not know, unless :is() holds it. */
function losesOthers({ children }) {
  const ringed = (selector) => selector.children.some(({ name }) => name === "focus-visible");
  return children.some(ringed) && children.some((selector) => !ringed(selector));
}

export function styleFeatures(file) {
  const uses = [];
  const sheet = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node) {
    const at = { file, line: node.loc?.start.line };
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const siblings = (declaration && this.block?.children.toArray()) || [];
    const property = declaration?.property;
    // An earlier value of the same property is the fallback, and @supports asks first.
    const earlier = siblings.slice(0, siblings.indexOf(declaration));
    if (earlier.some((other) => other.property === property)) return walk.skip;
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    // css-tree leaves a rule that is nested without "&" unparsed.
    const nested = this.rule && (node.type === "Rule" || (node.type === "Raw" && !declaration));
    const unparsed = node.type === "Declaration" && find(node, ({ value }) => /\{/.test(value));
    if (nested || unparsed) uses.push({ ...at, name: "css.selectors.nesting" });
    if (node.type === "Rule" && node.prelude.children && losesOthers(node.prelude)) {
      uses.push({ ...at, fault: ":focus-visible needs a rule of its own" });
    }
    const prefixes = ["-webkit-"].filter((p) => siblings.some((d) => d.property === p + property));
    if (property?.startsWith("-webkit-")) return walk.skip;
    for (const name of namesOf(node, property)) uses.push({ ...at, name, prefixes });
  });
  return uses;
}
