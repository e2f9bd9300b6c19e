// Opening a room or a class for a game, and going there as its host or teacher.

import { today } from "./language/formats.js";
import { unfinishedRoom } from "./storage/daily.js";
import { goTo, request } from "./transport.js";

/**
 * For a daily puzzle, this device's date, which may not be the server's.
 * @param {Pick<Guide, "daily">} game
 */
export const dateFor = ({ daily }) => (daily ? today() : undefined);

/** Whether a game is first offered to one player, and not to a group. @param {Pick<Guide, "traits">} game */
export const suitsOne = (game) => game.traits.scored;

// The page leaves for the room, so a second tap must not open another.
let opening = false;
addEventListener("screenchange", () => setTimeout(() => (opening = false), 2000));

/**
 * Ask the server to open a room or a class, and go there.
 * @type {(path: string, wish: object, pageOf: (answer: any) => string) => Promise<void>}
 */
async function enter(path, wish, pageOf) {
  if (opening) return;
  opening = true;
  try {
    const answer = await request(path, wish);
    goTo(pageOf(answer), "ahead" in answer);
  } catch (error) {
    opening = false;
    throw error;
  }
}

/** @type {(game: Pick<Guide, "id" | "daily">, options?: Options) => object} */
const wishFor = (game, options) => ({
  game: game.id,
  options: { date: dateFor(game), ...options },
});

/**
 * A new attempt at a daily puzzle would not count, so one that is still on is resumed.
 * @param {Pick<Guide, "id" | "daily">} game
 * @param {"friends" | "alone" | "rival" | "screen"} [company] Alone or with the computer's rival,
 *   the cards are dealt at once. Round one screen, the lobby goes on asking for names.
 * @param {Options} [options]
 */
export async function newRoom(game, company = "friends", options = {}) {
  const code = game.daily && (await unfinishedRoom(game.id));
  return code ? goTo(`/r/${code}`) : enterNewRoom("/api/rooms", wishFor(game, options), company);
}

/**
 * The host's token travels in the fragment, which reaches no server and needs no storage.
 * @type {(path: string, wish: object, company: string) => Promise<void>}
 */
export const enterNewRoom = (path, wish, company) =>
  enter(path, wish, ({ code, host_token }) => `/r/${code}#host=${host_token}&with=${company}`);

/** @param {Pick<Guide, "id" | "daily">} game */
export const newClass = (game) =>
  enter("/api/classes", wishFor(game), (made) => `/c/${made.code}#teacher=${made.teacher_token}`);
