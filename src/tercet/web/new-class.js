// Opening a class for a game, and going there as its teacher.

/** @import {Guide} from "./protocol.js" */
import { dateFor } from "./new-room.js";
import { goTo, request } from "./transport.js";

// The page leaves for the class, so a second tap must not open another.
let opening = false;

/** @param {Pick<Guide, "id" | "daily">} game */
export async function newClass(game) {
  if (opening) return;
  opening = true;
  try {
    const wish = { game: game.id, options: { date: dateFor(game) } };
    const { code, teacher_token } = await request("/api/classes", wish);
    goTo(`/c/${code}#teacher=${teacher_token}`);
  } catch (error) {
    opening = false;
    throw error;
  }
}
