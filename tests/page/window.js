// Stands in for a browser, so that the page's modules load. A test file imports it before them.

import { Window } from "happy-dom";

const window = new Window({ url: "http://localhost/" });
for (const name of [
  "document",
  "history",
  "location",
  "localStorage",
  "sessionStorage",
  "File",
  "FileReader",
]) {
  globalThis[name] = window[name];
}
document.body.innerHTML = '<div id="screen"></div><div id="announcer"></div>';
globalThis.window = window;
globalThis.navigator ??= window.navigator;
globalThis.addEventListener = window.addEventListener.bind(window);
