// The panel of a race or a hunt: scores, what has been taken, and what a player can ask for.

/** @import {Child} from "../dom.js" */
/** @import {Verdict} from "../protocol.js" */
/** @import {Picking} from "./picking.js" */
/** @import {Room} from "./room.js" */
import { hand } from "../cards.js";
import { button, h } from "../dom.js";
import { minutes } from "../words.js";
import { delay, delaysMatter, slightDelays } from "./delays.js";
import { giveUpButton, openDrawer } from "./drawer.js";
import { callKey } from "./keys.js";
import { newsLine, watching } from "./seats.js";
import { onPress } from "./table.js";

/** @param {Room} room */
export function raceStatus({ view, now }) {
  const left =
    view.play === "race" ? `${view.cards_left} in the deck` : `${view.sets_left} to find`;
  return [Boolean(view.options.timed) && minutes(now - (view.began ?? now)), left];
}

/** What a player is doing, in a word or two. @type {(picking: Picking, seat: number) => string} */
function doing(picking, seat) {
  const { view, now } = picking.room;
  const player = view.players[seat];
  if (view.call?.seat === seat) return `Pointing ${Math.max(0, Math.ceil(view.call.until - now))}`;
  if (picking.wait(seat)) return `Waiting ${picking.wait(seat)}`;
  if (!player.present) return "Away";
  if (player.giving_up) return "Gives up";
  return player.asking ? "Wants more" : "";
}

/** @type {(picking: Picking, seat: number) => Child} */
export function callButton(picking, seat) {
  const { view, seats } = picking.room;
  const { name, score } = view.players[seat];
  const shared = seats.length > 1;
  const calling = view.call?.seat === seat;
  const blocked = view.paused || picking.wait(seat) > 0 || Boolean(view.call && !calling);
  const busy = calling || picking.wait(seat) > 0;
  const key = callKey(picking, seat);
  return h(
    "button.call.primary",
    {
      key: seat,
      type: "button",
      class: calling && "calling",
      "aria-label": shared ? `Set! ${name}` : "Set!",
      "aria-disabled": blocked || null,
      ...onPress(() => picking.call(seat)),
    },
    h("b", null, busy ? doing(picking, seat) : "Set!"),
    key && h("kbd", { "aria-hidden": true }, key),
    shared && h("span.whose", null, h("bdi.name", null, name), h("b", null, score)),
  );
}

/** @param {Picking} picking */
function scores(picking) {
  const { room } = picking;
  const items = room.players.map(({ seat, name, score }) => {
    const state = doing(picking, seat);
    return h(
      "li",
      { key: seat, class: [room.holds(seat) && "mine", state && "busy"] },
      h("bdi.name", null, name),
      h("small.doing", null, state || (delaysMatter(room) && delay(room, seat))),
      typeof score === "number" && h("b.score", { key: score }, score),
    );
  });
  const crowd = room.players.length > 3 && "crowd";
  return h("ul.bare.scores", { "aria-label": "Players", class: crowd }, items);
}

/**
 * Some cards that were claimed, which open to say why they do or do not match.
 * @param {Picking} picking
 * @param {Verdict} verdict
 * @param {string} title
 */
function claimed(picking, verdict, title) {
  const { room } = picking;
  const words = [
    h("b", null, title),
    h("bdi", null, room.name(verdict.seat)),
    h("u", null, "Why?"),
  ];
  return button(
    [hand(room.art, verdict.cards, "small"), h("span.about", null, words)],
    () => openDrawer(picking, verdict),
    { class: ["claimed", !verdict.holds && "wrong"] },
  );
}

/** @param {Picking} picking */
function foundList(picking) {
  const { view } = picking.room;
  const found = (view.taken ?? []).map((verdict, i) =>
    h("li", null, claimed(picking, verdict, `Number ${i + 1}`)),
  );
  const blanks = Array.from({ length: view.sets_left ?? 0 }, () =>
    h("li.blank", { "aria-hidden": true }),
  );
  return h("ol.bare.found", { "aria-label": "Found so far" }, found, blanks);
}

/** @param {Picking} picking */
function actions(picking) {
  const { room } = picking;
  const { view, seats } = room;
  if (seats.length === 0) return watching(room);
  const race = view.play === "race";
  const wrong = view.wrong_verdict;
  const stuck = !race || !view.cards_left || room.players.some((player) => player.giving_up);
  return h(
    "div.actions",
    null,
    seats.length === 1 && view.options.call === "first" && callButton(picking, seats[0]),
    Boolean(view.cards_left) &&
      button("More cards", () => room.vote("more"), {
        "aria-pressed": room.voted("asking"),
        disabled: !view.can_ask,
      }),
    !race && wrong && button("Why not?", () => openDrawer(picking, wrong)),
    view.can_hint && button("Hint", () => room.send({ type: "hint" })),
    stuck && giveUpButton(picking),
  );
}

/** @param {Picking} picking */
export function racePanel(picking) {
  const { room } = picking;
  const { view } = room;
  const last = view.play === "race" && view.last_verdict;
  const wrong = view.wrong_verdict;
  return [
    scores(picking),
    slightDelays(room),
    newsLine(room),
    h(
      "div.claims",
      null,
      last && claimed(picking, last, "Last set"),
      wrong && view.play === "race" && claimed(picking, wrong, "Not a set"),
      view.play === "hunt" && !view.paused && foundList(picking),
    ),
    actions(picking),
  ];
}
