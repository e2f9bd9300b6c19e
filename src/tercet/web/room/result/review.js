// A review opens within the room, so that nobody misses the next deal. It has an address of its
// own, so the browser's Back returns to the result. That address names no room, as people copy it.

import { _ } from "../../language/language.js";
import { loadLate } from "../../lazy.js";
import { currentPage, goBack, pushAddress, replaceAddress } from "../../transport.js";
import { button, handler } from "../../ui/dom.js";

const reviewed = () => currentPage().unseen?.round;

/** @param {Room} room */
export const openReview = (room) =>
  room.attempt(async () => {
    const { code, view, afterwards } = room;
    const back = button(_("Back to the result"), goBack, { class: "quiet" });
    const { reviewScreen } = await loadLate(() => import("../../review/review.js"));
    afterwards.review = await reviewScreen(code, view.round, room.art, back);
    if (room.afterwards !== afterwards) return;
    room.notice = "";
    if (!reviewed()) pushAddress("/review", { code, round: view.round });
  });

/** @param {Room} room */
export function closeReview(room) {
  room.afterwards.review = null;
  if (!room.embedded && reviewed()) replaceAddress(`/r/${room.code}`, null);
}

/** @param {Room} room */
export function followBackAndForward(room) {
  function follow() {
    if (room.closed.aborted) return;
    const asked = room.view.phase === "over" && reviewed() === room.view.round;
    return asked ? openReview(room) : closeReview(room);
  }
  addEventListener("popstate", handler(follow));
}
