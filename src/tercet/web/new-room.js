// Opening a room for a game, and going there as its host.

/** @import {Guide} from "./protocol.js" */
import { goTo, request } from "./transport.js";
import { today } from "./words.js";

/**
 * For a daily puzzle, this device's date, which may not be the server's.
 * @param {Pick<Guide, "daily">} game
 */
export const dateFor = ({ daily }) => (daily ? today() : undefined);

// The page leaves for the room, so a second tap must not open another.
let opening = false;
addEventListener("screenchange", () => setTimeout(() => (opening = false), 2000));

/**
 * The host's token travels in the fragment, which reaches no server and needs no storage.
 * @param {Pick<Guide, "id" | "daily">} game
 * @param {"friends" | "alone" | "screen"} [company] Alone, the cards are dealt at once. Round one
 *   screen, the lobby goes on asking for names.
 */
export const newRoom = (game, company = "friends") =>
  enterNewRoom("/api/rooms", { game: game.id, options: { date: dateFor(game) } }, company);

/** The same, by any route that opens a room. @type {(path: string, wish: object, company: string) => Promise<void>} */
export async function enterNewRoom(path, wish, company) {
  if (opening) return;
  opening = true;
  try {
    const { code, host_token } = await request(path, wish);
    goTo(`/r/${code}#host=${host_token}&with=${company}`);
  } catch (error) {
    opening = false;
    throw error;
  }
}
