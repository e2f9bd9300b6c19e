// Past games are kept with their words. After a change of language, those are fetched again.

import { languageCode } from "../language/language.js";
import { refusalOf } from "../refusal.js";
import { recall, remember } from "../storage/memory.js";
import { request } from "../transport.js";
import { redraw } from "../ui/screen.js";

// The server counts a room that has gone as a wrong guess at a code.
const MOST_MISSES = 3;

/**
 * One at a time, newest first. A game whose room has gone keeps the words that it has.
 * @param {number} most How many games are on show.
 */
export async function rewordGames(most) {
  const lang = languageCode();
  let misses = 0;
  for (const { code, round, lang: was = "en" } of recall("games").slice(0, most)) {
    if (was === lang || misses === MOST_MISSES) continue;
    let words = {};
    try {
      const { game, view } = await request(`/api/rooms/${code}/games/${round}/result`);
      const scored = game.traits.scored && { result: view.result, labels: view.timing?.labels };
      words = { title: game.title, ...scored };
    } catch (error) {
      if (refusalOf(error).status !== 404) return;
      misses += 1;
    }
    const games = recall("games").map((past) =>
      past.code === code && past.round === round ? { ...past, ...words, lang } : past,
    );
    remember("games", games);
    redraw();
  }
}
