// Bundles src/tercet/web into src/tercet/built, which is committed so that users need no Node.js.
// `--check` only says whether that is stale. `--site FOLDER` writes the static site's page instead.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const flags = { check: { type: "boolean" }, site: { type: "string" } };
const { check, site } = parseArgs({ options: flags }).values;
const web = fileURLToPath(new URL("../src/tercet/web", import.meta.url));
const target = resolve(site ?? join(web, "../built"));
const COPIED = ["icon.svg", "old-browser.js", "print/waiting.html"];
const SWAPPED = {
  "transport.js": "offline/transport.js",
  "print/print.js": "offline/kits.js",
  "table/read-photo.js": "offline/read-photo.js",
};
const ROOMS = "class/open.js";

/** esbuild makes a file of each set of modules that the same entries use. With every lazy entry
 * importing main.js and ROOMS, the home page's code is one file and all of a room's is another. */
function twoCores({ onResolve, onLoad }) {
  onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
    const name = relative(web, join(resolveDir, path)).replaceAll("\\", "/");
    const meant = (site && SWAPPED[name]) || name;
    if (kind === "dynamic-import") return { namespace: "lazy", path: meant };
    return meant === name ? null : { path: join(web, meant) };
  });
  onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
    contents: `import "./main.js"; import "./${ROOMS}"; export * from "./${path}";`,
    resolveDir: web,
  }));
}

const files = new Map(COPIED.map((name) => [join(target, name), readFileSync(join(web, name))]));

async function bundle(options) {
  const built = await build({
    absWorkingDir: web,
    outdir: target,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: ["ios15", "chrome95"],
    write: false,
    metafile: true,
    ...options,
  }).catch(() => process.exit(1)); // esbuild has shown the line at fault.
  for (const { path, contents } of built.outputFiles) files.set(path, Buffer.from(contents));
  return Object.entries(built.metafile.outputs);
}

// Scripts lie one folder deep, as the modules that find files by `import.meta.url` do.
const scripts = await bundle({
  entryPoints: ["main.js"],
  entryNames: "js/[name]",
  chunkNames: "js/[name]-[hash]",
  splitting: true,
  sourcemap: !site,
  plugins: [{ name: "two-cores", setup: twoCores }],
});
if (site) {
  await bundle({ entryPoints: ["offline/worker.js"], entryNames: "js/[name]" });
  await bundle({ entryPoints: ["offline/camera-worker.js"], outdir: join(target, "../camera") });
}

// A stylesheet has its folder's name, or a script names it.
const code = [...files].filter(([path]) => path.endsWith(".js")).join();
const sheets = [
  ...readdirSync(web).map((folder) => `${folder}/${folder}.css`),
  ...(code.match(/(?<="\.\/)[\w/-]+\.css/g) ?? []),
].filter((sheet) => existsSync(join(web, sheet)));
await bundle({ entryPoints: [...new Set(sheets)], outbase: ".", external: ["*.woff2", "*.svg"] });

// The largest file is named first, and so is sent on the connection that is already open.
const filesOf = (entry) => {
  const [path, { imports }] = scripts.find(([, { entryPoint }]) => entryPoint === entry);
  const imported = imports.filter(({ kind }) => kind === "import-statement");
  return [path, ...imported.map(({ path }) => path)];
};
const [, ...forHome] = filesOf("main.js");
const preloads = scripts
  .filter(([path]) => filesOf(`lazy:${ROOMS}`).includes(path))
  .sort(([, a], [, b]) => b.bytes - a.bytes)
  .map(
    ([path]) => `${forHome.includes(path) ? "" : "data-rooms "}href="$static/js/${basename(path)}"`,
  )
  .map((attributes) => `<link rel="modulepreload" ${attributes}>\n    `);
const shell = readFileSync(join(web, "index.html"), "utf8");
const preloading = shell.replace('<link rel="icon"', `${preloads.join("")}$&`);
files.set(join(target, "index.html"), Buffer.from(preloading));

const present = (existsSync(target) ? readdirSync(target, { recursive: true }) : [])
  .filter((name) => name.includes("."))
  .map((name) => join(target, name));
const same = (path) => existsSync(path) && files.get(path)?.equals(readFileSync(path));
for (const path of new Set([...present, ...files.keys()])) {
  if (same(path) || (check && path.endsWith(".map"))) continue;
  if (check) {
    console.error(`${relative(".", path)} is stale. Run "make page", and commit what it writes.`);
    process.exitCode = 1;
  } else if (files.has(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, files.get(path));
  } else rmSync(path);
}
