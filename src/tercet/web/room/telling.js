// One announcement and at most one sound for each change in the room.

/** @import {View} from "../protocol.js" */
/** @import {Picking} from "./picking.js" */
import { announce, sound, speak } from "../voice.js";
import { capital, RESULTS } from "../words.js";

/** A proposer's checks, a sentence each. @param {Record<string, string>} checks */
export const checksSaid = (checks) =>
  Object.entries(checks).map(([name, said]) => `${capital(name)}: ${RESULTS[said].toLowerCase()}.`);

/**
 * @param {Picking} picking
 * @param {View} before
 * @param {string[]} dealt The places that have a new card.
 */
export function tell(picking, before, dealt) {
  const { room } = picking;
  const { view } = room;
  const ended = view.phase === "over" && before.phase !== "over";
  const cards = dealt.map((spot) => `${picking.describe(spot)}.`);
  const wrong = view.wrong_verdict?.cards.join() !== before.wrong_verdict?.cards.join();
  const stepped = view.intro?.text !== before.intro?.text;
  const judged = view.verdict?.cards.join() !== before.verdict?.cards.join();
  const failing = judged ? (view.verdict?.checks ?? []).filter((c) => c.result === "mixed") : [];
  const words = [
    ...failing.map((check) => check.text),
    view.news,
    wrong && view.wrong_verdict?.summary,
    ...(view.proposal && !before.proposal ? checksSaid(view.proposal.checks) : []),
    ...(stepped ? [view.intro?.checks.at(-1)?.text, view.intro?.text] : []),
    ended && view.result,
  ].filter(Boolean);
  announce([...words, ...(view.phase === "playing" ? cards : [])].join(" "));
  if (view.play === "circle" && view.phase !== "lobby") {
    // Whoever listens must know what the marked cards are, not just their numbers.
    const marked = (!before.intro && view.intro) || (!before.proposal && view.proposal);
    speak([...words, marked ? picking.describeCards(marked.cards) : ""].join(" ").trim());
  }

  const taken = view.last?.length && view.last.join() !== before.last?.join();
  if (ended) sound("end");
  else if (taken) sound(room.holds(view.last_seat) ? "mine" : "theirs");
  else if ((view.found?.length ?? 0) > (before.found?.length ?? 0)) sound("mine");
  else if (wrong && room.holds(view.wrong_verdict?.seat)) sound("wrong");
  else if (view.call && !before.call) sound("call");
  else if (view.turn !== before.turn && room.holds(view.turn)) sound("theirs");
}
