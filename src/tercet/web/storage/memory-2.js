// The games and drills that version 2 kept in a browser or a file, in the shapes of version 3.

/** @import {Drilled} from "./memory.js" */

/**
 * A hunt's sets were counted again after each find, and a sprint had one table too many. Whoever
 * found every set of a hunt took all that were there. In the rest, the true count is unknown.
 * @param {Past} game
 */
function recounted({ figures, like = "" }) {
  const [id] = like.split(" ");
  if (!figures || !["hunt", "daily", "sprint"].includes(id)) return null;
  const perfect = id !== "sprint" && figures.sets === Number(like.match(/ sets=(\d+)/)?.[1] ?? 6);
  /** @type {typeof figures.kinds} */
  const kinds = figures.kinds.map(([, taken, seconds]) => [perfect ? taken : 0, taken, seconds]);
  return { figures: { ...figures, kinds } };
}

/** How a game ended was not kept, but nothing else can have stopped this time counting. @param {Past} game */
const endedEarly = ({ counts, seconds, helped, repeat, won }) =>
  counts === false && seconds !== undefined && !helped && !repeat && won === undefined;

/** @type {(games: Past[]) => Past[]} */
export const gamesFromVersion2 = (games) =>
  games.map((game) => ({
    ...game,
    ...recounted(game),
    ...(endedEarly(game) && { cut: "stopped" }),
  }));

/**
 * A tally named no device. Its figures stand for one, so that a copy of it is known again.
 * @type {(practice: Record<string, Omit<Drilled, "device" | "answers">[]>) => Record<string, Drilled[]>}
 */
export const drillsFromVersion2 = (practice) =>
  Object.fromEntries(
    Object.entries(practice).map(([key, tallies]) => [
      key,
      tallies.map((old) => ({
        ...old,
        device: [old.there, old.taken, old.seconds].join(" "),
        answers: 0,
      })),
    ]),
  );
