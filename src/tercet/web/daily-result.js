// A day's puzzle as a line to share, which gives away no card.

import { copyText } from "./copying.js";
import { firstAttempt, streak, streakWords } from "./daily.js";
import { button, h } from "./dom.js";
import { idOf } from "./history.js";
import { _, ngettext } from "./language.js";
import { recall } from "./memory.js";
import { redraw } from "./screen.js";
import { announce } from "./voice.js";
import { dated, minutes, today } from "./words.js";

let copied = "";

/** @param {string} line */
async function copy(line) {
  copied = (await copyText(line, document.querySelector(".daily-line"))) ? line : "";
  if (copied) announce(_("Copied"));
  redraw();
}

/** The first attempt at that date's puzzle, once it has ended. @type {(game: string, date: unknown) => import("./dom.js").Child} */
export function dailyResult(game, date) {
  const { id, solved, sets: [found, total] = [0, 0] } = firstAttempt(game, date) ?? {};
  const past = recall("games").find((past) => idOf(past) === id);
  if (!past) return null;
  const { title, seconds, hinted, repeat, interrupted, won, figures } = past;
  const days = date === today() ? streak(game) : 0;
  const parts = [
    `Tercet · ${dated(title, date)}`,
    "🟩".repeat(found) + "⬜".repeat(total - found),
    solved && !repeat && !interrupted && seconds !== undefined && minutes(seconds),
    figures?.wrong && ngettext("{n} wrong call", "{n} wrong calls", figures.wrong),
    hinted && _("With hints"),
    won !== undefined && _("With friends"),
    days > 0 && streakWords(days),
  ].filter(Boolean);
  const line = parts.join(" · ");
  const unbroken = parts.map((part, i) => [i > 0 && " · ", h("span", null, part)]);
  return h(
    "div.row.apart",
    null,
    h("p.daily-line", null, unbroken),
    button(copied === line ? _("Copied") : _("Copy the result"), () => copy(line)),
  );
}
