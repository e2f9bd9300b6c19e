// A day's puzzle as a line to share, which gives away no card.

import { dated, minutes, today } from "./language/formats.js";
import { _, ngettext } from "./language/language.js";
import { firstAttempt, streak, streakWords } from "./storage/daily.js";
import { idOf } from "./storage/history.js";
import { recall } from "./storage/memory.js";
import { copyText, justCopied } from "./ui/clipboard.js";
import { button, h } from "./ui/dom.js";
import { announce } from "./ui/voice.js";

/** @param {string} line */
async function copy(line) {
  if (await copyText(line, document.querySelector(".daily-line"))) announce(_("Copied"));
}

/** The first attempt at that date's puzzle, once it has ended. @type {(game: string, date: unknown) => Child} */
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
  const unbroken = parts.map((part, i) => [i > 0 && " · ", h("span", part)]);
  return h(
    "div.row.apart",
    h("p.daily-line", unbroken),
    button(justCopied(line) ? _("Copied") : _("Copy the result"), () => copy(line)),
  );
}
