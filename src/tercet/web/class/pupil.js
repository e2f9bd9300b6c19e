// A pupil's lesson: joining, sitting wherever the teacher says, and looking up when she asks.

import { _ } from "../language/language.js";
import { refusalOf } from "../refusal.js";
import { connectRoom, drawRoom } from "../room/open.js";
import { followBackAndForward } from "../room/result/review.js";
import { noteSeats } from "../storage/memory.js";
import { requestAs } from "../transport.js";
import { dropQuestion } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { deadEnd, heading, page, show } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { joinClass } from "./join-form.js";
import { forgetClass, noteClass, stayAt } from "./known-classes.js";

const RETRY_MS = 1000;
const EYE = (/** @type {number} */ x) =>
  `<ellipse cx="${x}" cy="30" rx="22" ry="28" fill="#fff"/>
   <circle cx="${x}" cy="18" r="11" fill="#1b1d22"/><circle cx="${x + 4}" cy="14" r="3" fill="#fff"/>`;

/** The jitter keeps a classroom from asking all in the same instant. */
const pause = () => new Promise((again) => setTimeout(again, RETRY_MS * (0.5 + Math.random())));

const eyesFront = () =>
  h(
    "main.cloth.eyes-front.centred",
    { key: "eyes" },
    h("span", { "aria-hidden": true, svg: `<svg viewBox="0 0 100 60">${EYE(24)}${EYE(76)}</svg>` }),
    heading(_("Eyes to the front")),
  );

/** @param {string} title */
const connecting = (title) =>
  show(() => page({ key: "waiting", title }, h("h1.awaiting.centred.roomy", _("Connecting…"))));

/** For a pupil who was moved during the round. @type {(view: View, points: number) => string} */
function pointsElsewhere({ phase, options }, points) {
  const shown = points !== 0 && !(phase === "playing" && options.hide_scores);
  return shown ? _("Points in other groups: {points}", { points }) : "";
}

/** Play in a group until this device has lost a seat there. @param {ClassSeat} seat */
async function sit({ room: code, tokens, points }) {
  noteSeats(code, tokens);
  const room = await connectRoom(code);
  followBackAndForward(room);
  const follow = room.onchange;
  room.onchange = (before) => {
    follow(before);
    if (!room.view.classroom?.paused || before.classroom?.paused) return;
    dropQuestion();
    announce(_("Eyes to the front"));
  };
  room.onready = () => {
    announce(room.label);
    const { round } = room.view;
    room.remark = () => (room.view.round === round ? pointsElsewhere(room.view, points) : "");
  };
  room.every(100, () => room.ready && room.seats.length < tokens.length && room.close());
  show(() => (room.view.classroom?.paused ? eyesFront() : h("div.in-class", drawRoom(room))));
  await new Promise((left) => room.closed.addEventListener("abort", left));
  dropQuestion();
}

/** @param {ClassDoor} door */
export async function attend(door) {
  const { code } = door;
  let problem = "";
  /** The room where this device last sat. */
  let left = "";
  for (;;) {
    if (!stayAt(code).pupil) await joinClass(door, problem);
    try {
      const seat = await requestAs(stayAt(code).pupil ?? "", `/api/classes/${code}/seat`);
      if (seat.room === left) await pause();
      await sit(seat);
      left = seat.room;
      connecting(door.title);
    } catch (error) {
      const { status, message } = refusalOf(error);
      if (status === 404) {
        forgetClass(code);
        return deadEnd(_("This class is over."));
      }
      if (status === 403) {
        noteClass(code, { pupil: undefined });
        problem = left ? message : "";
        continue;
      }
      connecting(door.title);
      await pause();
    }
  }
}
