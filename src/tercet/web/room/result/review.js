// A review opens within the room, so that nobody misses the next deal. It has an address of its
// own, so the browser's Back returns to the result. That address names no room, as people copy it.

import { _ } from "../../language/language.js";
import { loadLate } from "../../lazy.js";
import { messageOf } from "../../refusal.js";
import {
  currentPage,
  goBack,
  onAddressChange,
  pushAddress,
  replaceAddress,
} from "../../transport.js";
/** @import {Room} from "../session/room.js" */
import { button } from "../../ui/dom.js";
import { redraw } from "../../ui/screen.js";

const reviewed = () => currentPage().unseen?.round;

/** @param {Room} room */
export async function openReview(room) {
  const { code, view } = room;
  const { round } = view;
  const back = button(_("Back to the result"), goBack, { class: "quiet" });
  try {
    const { reviewScreen } = await loadLate(() => import("../../review/review.js"));
    const draw = await reviewScreen(code, round, room.art, back);
    if (room.view.round !== round || room.view.phase !== "over") return;
    room.ui.review = { round, draw };
    room.notice = "";
    if (!reviewed()) pushAddress("/review", { code, round });
    redraw();
  } catch (error) {
    room.say(messageOf(error));
  }
}

/** @param {Room} room */
export function closeReview(room) {
  room.ui.review = null;
  if (!room.embedded && reviewed()) replaceAddress(`/r/${room.code}`, null);
}

/** @param {Room} room */
export function followBackAndForward(room) {
  onAddressChange(() => {
    if (room.closed.aborted) return;
    if (room.view.phase === "over" && reviewed() === room.view.round) return openReview(room);
    closeReview(room);
    redraw();
  });
}
