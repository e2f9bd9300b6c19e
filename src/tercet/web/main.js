// Opens the screen that the address names, loading only that screen's code and styles.

import { loadLanguage } from "./language/language.js";
import { currentPage, request } from "./transport.js";
import { failed, loadStyles } from "./ui/screen.js";
import { applyPreferences } from "./ui/settings.js";
import { guardAgainstSlips } from "./ui/slips.js";

/**
 * The first that fits is opened. Its function is given what `path` captures, then the value of
 * `query`. A screen's folder holds its code, and a stylesheet with the folder's name.
 * @type {{folder: string, path: RegExp, query?: string, code?: string, open: string}[]}
 */
const SCREENS = [
  { folder: "challenge", path: /^\/race$/, open: "openChallenge" },
  { folder: "challenge", path: /^\/r\//, query: "race", open: "refuseOldLink" },
  { folder: "review", path: /^\/review$/, open: "reopenReview" },
  { folder: "review", path: /^\/r\/([^/]+)/, query: "review", open: "openReview" },
  { folder: "room", path: /^\/r\/([^/]+)/, code: "open", open: "openRoom" },
  { folder: "class", path: /^\/c\/([^/]+)/, code: "open", open: "openClass" },
  { folder: "class", path: /^\/class$/, code: "choose", open: "openChoice" },
  { folder: "board", path: /^\/board$/, open: "openBoard" },
  { folder: "design", path: /^\/design$/, open: "openDesign" },
  { folder: "practice", path: /^\/practice$/, open: "openPractice" },
  { folder: "print", path: /^\/print$/, open: "openPrint" },
  { folder: "progress", path: /^\/progress$/, open: "openProgress" },
  { folder: "lesson", path: /^\/$/, query: "lesson", open: "openLesson" },
  { folder: "home", path: /^/, open: "openHome" },
];

async function openScreen() {
  const here = currentPage();
  for (const { folder, path, query, code = folder, open } of SCREENS) {
    const match = here.path.match(path);
    const value = query ? [here.query.get(query)] : [];
    if (!match || !value.every(Boolean)) continue;
    const styles = loadStyles(`./${folder}/${folder}.css`);
    const [screen] = await Promise.all([
      import(`./${folder}/${code}.js`),
      styles,
      loadLanguage(request),
    ]);
    return screen[open](...match.slice(1), ...value);
  }
}

applyPreferences();
guardAgainstSlips();
// A page brought back from the browser's cache would show old games and hold a dead socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// The static site leaves its home page without loading anew, to keep the rules that it loaded.
addEventListener("screenchange", async () => {
  const left = [...document.querySelectorAll("link.of-screen")];
  await openScreen().catch(failed);
  for (const styles of left) styles.remove();
});
if (document.getElementById("too-old")?.hidden) openScreen().catch(failed);
