// Starts Python, and passes the page's messages to tercet.offline.engine.

import { transact } from "./logs.js";
import { forgetSnapshot, keepSnapshot, keptSnapshot } from "./snapshot.js";

const folder = new URL("../../python/", import.meta.url);
const MSGSPEC = "/lib/python3.14/site-packages/msgspec/_core.cpython-314-wasm32-emscripten.so";
/**
 * Modules that a snapshot holds already need no file. English needs none of Babel, which is most of
 * the bytes, and another language only its own locales.
 * @param {string} code
 */
const unpacking = (code) => `
import re, site, sys, zipfile
place = site.getsitepackages()[0]
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
unused = "babel/${code === "en" ? "" : `locale-data/(?!root|en|${code.split("-")[0]})`}"
with zipfile.ZipFile("/packages.zip") as packages:
    names = [name for name in packages.namelist() if not re.match(unused, name)]
    packages.extractall(place, [name for name in names if f"{place}/{name}" not in loaded])
`;

/** @type {(id: number, event: string, text: string) => void} */
const post = (id, event, text) => postMessage({ id, event, text });

/** @param {unknown} error */
const fail = (error) => post(0, "failed", String(error));

let arrived = 0;
/** @param {Response} response */
async function count(response) {
  if (!response.ok || !response.body) throw new Error(`${response.url} did not load.`);
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    arrived += read.value.length;
    post(0, "loading", String(arrived));
  }
}

// Pyodide reports neither progress nor a failed download, so what it fetches is watched.
const plainFetch = globalThis.fetch;
globalThis.fetch = (url, options) => {
  const fetching = plainFetch(url, options);
  fetching.then((response) => count(response.clone())).catch(fail);
  return fetching;
};

/** The page's first message names its language. @type {Promise<string>} */
const language = new Promise((resolve) =>
  addEventListener("message", ({ data }) => resolve(data), { once: true }),
);

/** @param {string} code */
async function catalogue(code) {
  if (code === "en") return null;
  const response = await plainFetch(new URL(`../${code}/words.po`, folder));
  if (!response.ok) throw new Error(`The catalogue for ${code} did not load.`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * A snapshot holds pointers into msgspec's library. Linked before Python starts, that always has the
 * same addresses.
 * @param {Promise<Uint8Array | undefined>} kept
 */
async function loadPython(kept) {
  const [{ loadPyodide }, runtime, snapshot] = await Promise.all([
    import(new URL("pyodide.js", folder).href),
    import(new URL("pyodide.asm.js", folder).href),
    kept,
  ]);
  /** @param {string} name */
  const locateFile = (name) => new URL(name === MSGSPEC ? "msgspec.wasm" : name, folder).href;
  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await runtime.default({ ...settings, dynamicLibraries: [MSGSPEC], locateFile });
    // Pyodide makes no room for a snapshot that outgrew its first memory, as a catalogue's does.
    if (snapshot) module.growMemory(snapshot.length);
    return module;
  }
  return loadPyodide({
    indexURL: folder.href,
    createPyodideModule,
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
}

async function start() {
  const code = await language;
  const snapshot = keptSnapshot(code);
  const [python, packages, words] = await Promise.all([
    loadPython(snapshot),
    globalThis.fetch(new URL("packages.zip", folder)).then((response) => response.arrayBuffer()),
    catalogue(code),
  ]);
  python.FS.writeFile("/packages.zip", new Uint8Array(packages));
  python.runPython(unpacking(code));
  if (!(await snapshot)) {
    python.runPython("import tercet.language, tercet.offline.engine, tercet.offline.store");
    if (words)
      python.FS.writeFile(`${python.runPython("str(tercet.language.LOCALES)")}/${code}.po`, words);
    python.runPython(`tercet.offline.engine.warm_up("${code}")`);
    keepSnapshot(code, python.makeMemorySnapshot());
  }
  const { BrowserStore } = python.pyimport("tercet.offline.store");
  return python.pyimport("tercet.offline.engine").Engine(BrowserStore(transact), post);
}

const engine = start();
engine.then(
  () => post(0, "ready", ""),
  (error) => forgetSnapshot().then(() => fail(error)),
);

globalThis.onmessage = async ({ data }) => {
  if (!Array.isArray(data)) return;
  const [method, id, ...rest] = data;
  const started = await engine.catch(() => null); // A failed start has been reported.
  try {
    await started?.[method](id, ...rest);
  } catch (error) {
    post(id, "0", "");
    throw error;
  }
};
