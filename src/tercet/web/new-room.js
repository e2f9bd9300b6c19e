// Opening a room for a game, and going there as its host.

/** @import {Guide} from "./protocol.js" */
import { goTo, request } from "./transport.js";
import { today } from "./words.js";

/**
 * For a daily puzzle, this device's date, which may not be the server's.
 * @param {Guide} guide
 */
export const dateFor = ({ choices }) =>
  choices.some(({ name }) => name === "date") ? today() : undefined;

// The page leaves for the room, so a second tap must not open another.
let opening = false;

/**
 * The host's token travels in the fragment, which reaches no server and needs no storage.
 * @param {Guide} guide
 */
export async function newRoom(guide) {
  if (opening) return;
  opening = true;
  try {
    const wish = { game: guide.id, options: { date: dateFor(guide) } };
    const { code, host_token } = await request("/api/rooms", wish);
    goTo(`/r/${code}#host=${host_token}`);
  } catch (error) {
    opening = false;
    throw error;
  }
}
