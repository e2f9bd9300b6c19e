// The check finds each kind of feature that is too new, and passes what has a fallback.

import { deepEqual } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";

/** The lines that must be reported end in a comment. */
const SAMPLES = {
  "page.js": `structuredClone({}); //
    AbortSignal.timeout(1); //
    [1].at(0); //
    export const last = (untyped) => untyped.findLast(Boolean); //
    Object.hasOwn({}, "a"); //
    Intl.supportedValuesOf("unit"); //
    new BroadcastChannel("a"); //
    document.createElement("dialog").showModal(); //
    document.body.inert = true; //
    document.querySelector("p:has(b)"); //
    /(?<=a)b/.test(""); //
    export class Early { static {} } //
    navigator.wakeLock?.request("screen");
    fetch("/").then((response) => response.json());
    "a".replaceAll("a", "b");`,
  "page.css": `p:has(b) { color: red } /**/
    p { height: 1dvh } /**/
    p { color: color-mix(in srgb, red, blue) } /**/
    p { overflow: clip } /**/
    p { translate: 1px } /**/
    p { & b { color: red } } /**/
    p { b { color: red } } /**/
    @container (width > 1px) { p { color: red } } /**/
    @media (width > 1px) { p { color: red } } /**/
    a:hover, a:focus-visible { color: red } /**/
    p { user-select: none } /**/
    p { -webkit-user-select: none; user-select: none }
    p { height: 1vh; height: 1dvh }`,
  "offline/worker.js": `structuredClone({});
    Object.groupBy([], String); //`,
};

test("what is too new is reported by file and line, and nothing else is", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "offline"));
  const expected = Object.entries(SAMPLES).flatMap(([name, text]) => {
    writeFileSync(join(folder, name), text);
    return text
      .split("\n")
      .flatMap((line, i) => (line.endsWith("/") ? `${basename(name)}:${i + 1}` : []));
  });
  const check = join(import.meta.dirname, "check.mjs");
  const { stdout, status } = spawnSync(process.execPath, [check, folder], { encoding: "utf8" });
  deepEqual([new Set(stdout.match(/\w+\.\w+:\d+/g)), status], [new Set(expected), 1]);
});
