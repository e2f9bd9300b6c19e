// Opens the screen that the address names, loading only that screen's code.

import { failed } from "./screen.js";
import { applyPreferences } from "./settings.js";

async function open() {
  const query = new URLSearchParams(location.search);
  const [, code] = location.pathname.match(/^\/r\/([^/]+)/) ?? [];
  const review = query.get("review");
  const lesson = query.get("lesson");
  if (code && review) return (await import("./review/review.js")).openReview(code, Number(review));
  if (code) return (await import("./room/open.js")).openRoom(code);
  if (lesson) return (await import("./lesson/lesson.js")).openLesson(lesson);
  return (await import("./home/home.js")).openHome();
}

applyPreferences();
// A page brought back from the browser's cache would show old games and hold a dead socket.
addEventListener("pageshow", (event) => event.persisted && location.reload());
open().catch(failed);
