// The features that scripts use, by their names in MDN's data. Types tell whose member a name is.

import { Project, ts } from "ts-morph";

const SYNTAX = {
  [ts.SyntaxKind.ClassStaticBlockDeclaration]: "javascript.classes.static.initialization_blocks",
  [ts.SyntaxKind.ImportAttributes]: "javascript.statements.import.import_attributes",
};
const PATTERNS = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\/\w*v\w*$/, "javascript.builtins.RegExp.unicodeSets"],
];
/** Selectors in strings, as `querySelector` is given them. */
const SELECTORS = /:(has|focus-visible|modal|popover-open|dir|user-invalid)(?![\w-])/g;
/** Attributes and tags, as `h` is given them. */
const ATTRIBUTES = ["inert", "popover"];

/** Where MDN may list a member of a type, or a global. Only one of these will exist. */
function places(owner, member) {
  const name = owner.replace(/^Readonly|Constructor$/g, "").replace(/^\w*Iterator\w*$/, "Iterator");
  if (!name) return [`api.${member}`, `api.Window.${member}`, `javascript.builtins.${member}`];
  const homes = ["api", "javascript.builtins", "javascript.builtins.Intl"];
  return [
    ...homes.map((home) => `${home}.${name}.${member}`),
    `api.${name}.${member.replace(/^on(.*)/, "$1_event")}`,
    ...(name === "Window" ? [`api.${member}`] : []),
  ];
}

/** A use that first asks whether the feature is there: `a.b?.c`, or `typeof b`. */
function guarded(node) {
  const whole = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  const use = whole ? node.parent : node;
  const optional = use.parent.questionDotToken && use.parent.expression === use;
  return optional || ts.isTypeOfExpression(use.parent) || (whole && use.questionDotToken);
}

function builtIn(node, checker) {
  const { parent } = node;
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  const member = ts.isPropertyAccessExpression(parent) && parent.name === node;
  if (!declaration) {
    // With no type to go by, a call may be to an array, a string or an element.
    const called = member && ts.isCallExpression(parent.parent);
    return called ? ["Array", "String", "Element"].flatMap((o) => places(o, node.text)) : [];
  }
  if (!declaration.getSourceFile().isDeclarationFile) return [];
  if (!member) return places("", node.text);
  const holder = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
  const lineage = (type) => [type, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  const home = ts.findAncestor(declaration.parent, (outer) => outer.name);
  const owners = [home?.name.text ?? "", ...lineage(holder).map((type) => type.symbol?.name)];
  if (home && !ts.isInterfaceDeclaration(home)) {
    return [
      `api.${owners[0]}.${node.text}_static`,
      `javascript.builtins.${owners[0]}.${node.text}`,
    ];
  }
  return owners.filter((o) => o !== undefined).flatMap((owner) => places(owner, node.text));
}

function namesOf(node, checker) {
  if (ts.isRegularExpressionLiteral(node)) {
    return PATTERNS.filter(([pattern]) => pattern.test(node.text)).map(([, name]) => name);
  }
  if (ts.isStringLiteralLike(node)) {
    const tag = ts.isCallExpression(node.parent) && node.parent.expression.getText() === "h";
    if (tag && node.parent.arguments[0] === node) {
      return [`html.elements.${node.text.split(".")[0]}`];
    }
    return [...node.text.matchAll(SELECTORS)].map(([, name]) => `css.selectors.${name}`);
  }
  if (!ts.isIdentifier(node)) return [SYNTAX[node.kind]].filter(Boolean);
  if (ts.isObjectLiteralElement(node.parent) && ATTRIBUTES.includes(node.text)) {
    return [`html.global_attributes.${node.text}`];
  }
  return guarded(node) ? [] : builtIn(node, checker);
}

export function scriptFeatures(files) {
  const lib = ["lib.esnext.full.d.ts"];
  const compilerOptions = { allowJs: true, strict: true, lib, types: [], target: 99, module: 99 };
  const project = new Project({ compilerOptions });
  const sources = files.map((file) => project.addSourceFileAtPath(file).compilerNode);
  const checker = project.getTypeChecker().compilerObject;
  const uses = [];
  for (const source of sources) {
    const visit = (node) => {
      for (const name of namesOf(node, checker)) {
        const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        uses.push({ name, file: source.fileName, line });
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return uses;
}
