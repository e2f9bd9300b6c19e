// Starts Python, and passes the page's messages to tercet.offline.engine.

import { transact } from "./logs.js";

const folder = new URL("../../python/", import.meta.url);

/** @type {(id: number, event: string, text: string) => void} */
const post = (id, event, text) => postMessage({ id, event, text });

// Pyodide reports no progress, so what it fetches is counted as it arrives.
const plainFetch = globalThis.fetch;
let arrived = 0;
globalThis.fetch = async (url, options) => {
  const response = await plainFetch(url, options);
  const counting = new TransformStream({
    transform(chunk, stream) {
      arrived += chunk.length;
      post(0, "loading", String(arrived));
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counting), response);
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

async function start() {
  const words = language.then(catalogue);
  const packages = globalThis.fetch(new URL("packages.zip", folder)).then((r) => r.arrayBuffer());
  const { loadPyodide } = await import(new URL("pyodide.mjs", folder).href);
  const python = await loadPyodide({ indexURL: folder.href });
  python.FS.writeFile("/packages.zip", new Uint8Array(await packages));
  python.runPython(
    "import shutil, site; shutil.unpack_archive('/packages.zip', site.getsitepackages()[0])",
  );
  if (await words) {
    const locales = python.runPython("import tercet.language; str(tercet.language.LOCALES)");
    python.FS.writeFile(`${locales}/${await language}.po`, await words);
  }
  const { BrowserStore } = python.pyimport("tercet.offline.store");
  return python.pyimport("tercet.offline.engine").Engine(BrowserStore(transact), post);
}

const engine = start();
engine.then(
  () => post(0, "ready", ""),
  (error) => post(0, "failed", String(error)),
);

globalThis.onmessage = async ({ data }) => {
  if (!Array.isArray(data)) return;
  const [method, id, ...rest] = data;
  try {
    await (await engine)[method](id, ...rest);
  } catch (error) {
    post(id, "0", "");
    throw error;
  }
};
