// Runs a Python script under Pyodide, with a folder mounted as /build: only that Python can make
// bytecode for itself. Usage: node compile.mjs PYODIDE FOLDER SCRIPT

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodide, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`).href);
const python = await loadPyodide();
python.mountNodeFS("/build", folder);
python.runPython(readFileSync(script, "utf8"));
