// Opens the screen that the address names, with its styles. The home page is in the first bundle,
// a room and a pupil's screens are in the second, and the others' code is loaded when it is wanted.

import { openHome } from "./home/home.js";
import { loadLanguage } from "./language/language.js";
import { currentPage, request } from "./transport.js";
import { guardAgainstSlips } from "./ui/double-presses.js";
import { failed, loadStyles } from "./ui/screen.js";
import { applyPreferences } from "./ui/settings.js";

// The static site has no server to ask, so its tests ask through this.
export { request };

const rooms = () => import("./class/open.js");

/**
 * The first that fits is opened. Its function is given what `path` captures, then the value of
 * `query`. A screen's folder holds its code, and a stylesheet with the folder's name.
 * @type {[path: RegExp, folder: string, code: () => Promise<any>, open: string, query?: string][]}
 */
const SCREENS = [
  [/^\/race$/, "challenge", () => import("./challenge/challenge.js"), "openChallenge"],
  [/^\/r\//, "challenge", () => import("./challenge/challenge.js"), "refuseOldLink", "race"],
  [/^\/review$/, "review", () => import("./review/review.js"), "reopenReview"],
  [/^\/r\/([^/]+)/, "review", () => import("./review/review.js"), "openReview", "review"],
  [/^\/r\/([^/]+)/, "room", rooms, "openRoom"],
  [/^\/c\/([^/]+)/, "class", rooms, "openClass"],
  [/^\/class$/, "class", () => import("./class/choose-game.js"), "openChoice"],
  [/^\/board$/, "board", () => import("./board/board.js"), "openBoard"],
  [/^\/table$/, "table", () => import("./table/table.js"), "openTable"],
  [/^\/design$/, "design", () => import("./design/design.js"), "openDesign"],
  [/^\/practice$/, "practice", () => import("./practice/practice.js"), "openPractice"],
  [/^\/print$/, "print", () => import("./print/print.js"), "openPrint"],
  [/^\/progress$/, "progress", () => import("./progress/progress.js"), "openProgress"],
  [/^\/$/, "lesson", () => import("./lesson/lesson.js"), "openLesson", "lesson"],
  [/^/, "home", async () => ({ openHome }), "openHome"],
];

let openedHome = false;

async function openScreen() {
  const here = currentPage();
  openedHome = here.path === "/";
  for (const [path, folder, code, open, query] of SCREENS) {
    const match = here.path.match(path);
    const value = query ? [here.query.get(query)] : [];
    if (!match || !value.every(Boolean)) continue;
    const styles = loadStyles(`./${folder}/${folder}.css`);
    const [screen] = await Promise.all([code(), styles, loadLanguage(request)]);
    await screen[open](...match.slice(1), ...value);
    return openedHome && rooms().catch(() => {}); // It is likely to be wanted next.
  }
}

applyPreferences();
guardAgainstSlips();
// A page brought back from the browser's cache would show old games and hold a dead socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// The home page becomes the next screen without loading anew, and Back and Forward must undo that.
const crossedHome = () => openedHome !== (currentPage().path === "/");
addEventListener("popstate", () => crossedHome() && location.reload(), true);
addEventListener("screenchange", async () => {
  const left = [...document.querySelectorAll("link.of-screen")];
  await openScreen().catch(failed);
  for (const styles of left) styles.remove();
});
if (document.getElementById("too-old")?.hidden) openScreen().catch(failed);
