// One announcement and at most one sound for each change in the room.

import { sentences } from "../../language/formats.js";
/** @import {View} from "../../protocol.js" */
/** @import {Room} from "./room.js" */
import { announce, sound, speak } from "../../ui/voice.js";
import { checksSaid } from "../phrases.js";

/**
 * @param {Room} room
 * @param {View} before
 * @param {string[]} dealt The places that have a new card.
 */
export function tell(room, before, dealt) {
  const { view } = room;
  const ended = view.phase === "over" && before.phase !== "over";
  const cards = dealt.map((spot) => room.picking.sentence(spot));
  const wrong = view.wrong_verdict?.cards.join() !== before.wrong_verdict?.cards.join();
  const stepped = view.intro?.checks.length !== before.intro?.checks.length;
  const judged = view.verdict?.cards.join() !== before.verdict?.cards.join();
  const failing = judged ? (view.verdict?.checks ?? []).filter((c) => c.result === "mixed") : [];
  const words = [
    ...failing.map((check) => check.text),
    view.news,
    wrong && view.wrong_verdict?.summary,
    ...(view.proposal && !before.proposal ? checksSaid(room.guide, view.proposal.checks) : []),
    ...(stepped ? [view.intro?.checks.slice(-1)[0]?.text, view.intro?.text] : []),
    ended && view.result,
  ];
  announce(sentences(...words, ...(view.phase === "playing" ? cards : [])));
  if (!room.traits.scored && view.phase !== "lobby") {
    // Whoever listens must know what the marked cards are, not just their numbers.
    const marked = (!before.intro && view.intro) || (!before.proposal && view.proposal);
    speak(sentences(...words, marked && room.picking.describeCards(marked.cards)));
  }

  const taken = view.last?.length && view.last.join() !== before.last?.join();
  if (ended) sound("end");
  else if (taken) sound(room.holds(view.last_seat) ? "mine" : "theirs");
  else if ((view.found?.length ?? 0) > (before.found?.length ?? 0)) sound("mine");
  else if (wrong && room.holds(view.wrong_verdict?.seat)) sound("wrong");
  else if (view.call && !before.call) sound("call");
  else if (view.turn !== before.turn && room.holds(view.turn)) sound("theirs");
}
