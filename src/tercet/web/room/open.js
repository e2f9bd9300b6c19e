// Connecting to a room, and showing its lobby, table or result as a whole page or as part of one.

import { sentences } from "../language/formats.js";
import { _ } from "../language/language.js";
import { noteStay, recall, stayIn } from "../storage/memory.js";
import { currentPage, replaceAddress, request, takeAhead } from "../transport.js";
import { dropQuestion } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { DOUBLE_MS } from "../ui/double-presses.js";
import { deadEnd, redraw, show } from "../ui/screen.js";
import { announce, sound, speak } from "../ui/voice.js";
import { scrollingFrame } from "./frame.js";
import { lobby } from "./lobby/lobby.js";
import { over } from "./result/result.js";
import { closeReview, followBackAndForward } from "./result/review.js";
import { loadEdition } from "./session/editions.js";
import { Room } from "./session/room.js";
import { listenForKeys } from "./table/keys.js";
import { play } from "./table/play.js";

/**
 * Staring at cards looks like idleness to a phone. Only secure pages may ask it to stay on.
 * @param {Room} room
 */
function keepAwake(room) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  room.closed.addEventListener("abort", () => lock?.release());
  room.every(5000, async () => {
    const held = lock?.released === false;
    if (held && !room.view.running) lock?.release();
    if (held || !room.view.running || document.hidden) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  });
}

/**
 * One announcement and at most one sound for a change.
 * @type {(room: Room, before: View, dealt: string[]) => void} `dealt` are the places with a new card.
 */
function tell({ view, way, picking }, before, dealt) {
  const news = way.news(before);
  const ended = view.phase === "over" && before.phase !== "over";
  const cards = view.phase === "playing" ? dealt.map((spot) => picking.sentence(spot)) : [];
  announce(sentences(...news.words, ended && view.result, ...cards));
  if (news.aloud && view.phase !== "lobby") speak(sentences(...news.aloud, ended && view.result));
  if (ended) sound("end");
  else if (news.sound) sound(news.sound);
}

/** @type {(room: Room, before: View) => void} */
function follow(room, before) {
  const { view } = room;
  room.way.follow(before);
  tell(room, before, room.picking.follow(before));
  if (JSON.stringify(view.options) !== JSON.stringify(before.options)) room.editions.refreshGuide();
  if (view.phase === before.phase && view.round === before.round) return;
  room.drawer.content = null;
  room.afterwards = { began: performance.now() };
  closeReview(room);
  if (!room.hasFocus) return;
  dropQuestion();
  // On a screen that only watches, a card with the focus would look like a hint.
  room.focusOn(room.seats.length > 0 ? "[data-home]" : "h1");
}

/**
 * Connect to a room. Show it with `drawRoom`, and call its `close` when it is no longer wanted.
 * @param {string} code
 * @param {{embedded?: boolean}} [placing] An embedded room is one part of a page. Its table is as
 *   tall as the CSS property `--room-height`, and takes keys only while the focus is inside it.
 */
export async function connectRoom(code, { embedded = false } = {}) {
  const [edition, address] = await Promise.all([loadEdition(code), request(`/api/rooms/${code}`)]);
  const room = new Room(code, edition, embedded);
  room.onchange = (before) => follow(room, before);
  listenForKeys(room);
  keepAwake(room);
  room.every(250, () => {
    if (!room.view.running || document.hidden) return;
    room.picking.dropStaleNotice();
    redraw();
  });
  room.connection.open(address);
  const greeting = takeAhead(room.connection.path);
  if (greeting) setTimeout(() => room.foresee(address, greeting)); // Once the caller is listening.
  return room;
}

/** @param {Room} room */
function screen(room) {
  if (room.lostBecause) return h("p.problem", room.lostBecause);
  if (!room.ready || (room.lobby.skipped && room.view.phase === "lobby")) {
    return scrollingFrame(room, "waiting", h("p.soft", _("Connecting…")));
  }
  return { lobby, playing: play, over }[room.view.phase](room);
}

/** A room, to be placed anywhere in what a page draws. @param {Room} room */
export function drawRoom(room) {
  const mounted = (/** @type {HTMLElement} */ root) => (room.root = root);
  return h("div.room", { key: room.code, mounted, "data-region": true }, screen(room));
}

/** Do what was asked for on the home page. @type {(room: Room, company: string | null) => Promise<void>} */
async function begin(room, company) {
  if (room.view.classroom && room.seats.length > 0) {
    // Only the class's page follows a pupil who is moved.
    replaceAddress(`/c/${room.view.classroom.code}`);
    return location.reload();
  }
  if (company === "screen") setTimeout(() => room.focusOn(".name-form input"));
  if ((company !== "alone" && company !== "rival") || room.view.phase !== "lobby") return;
  room.lobby.skipped = true;
  // The room takes a socket's commands in order, so the start need not wait for the seat.
  const seated = recall("name") ? room.sitAs(recall("name")) : room.sit(_("Player"));
  await Promise.all([seated, room.start(() => true, { rival: company === "rival" })]);
  room.lobby.skipped = false;
  redraw();
}

/** The second half of a double tap on the home page could land on this page's Start. */
function ignoreSecondTap() {
  const { style } = document.body;
  style.pointerEvents = "none";
  setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_MS - performance.now());
}

/** The page that is one room and nothing else. @param {string} code */
export async function openRoom(code) {
  const { path, fragment } = currentPage();
  const host = fragment.get("host");
  if (host) {
    noteStay(code, { host: stayIn(code).host ?? host });
    // The address bar is what people copy to invite others.
    replaceAddress(path, { oneScreen: fragment.get("with") === "screen" });
  }
  if (fragment.has("with")) ignoreSecondTap();
  const room = await connectRoom(code);
  room.lobby.oneScreen = Boolean(currentPage().unseen?.oneScreen);
  followBackAndForward(room);
  room.onready = () => begin(room, fragment.get("with"));
  room.closed.addEventListener("abort", () => deadEnd(room.lostBecause));
  show(() => drawRoom(room));
}
