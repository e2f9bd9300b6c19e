// /class: choose a game to open a class with, or go back to one.

import { heldClasses } from "../host.js";
import { day, spaced, today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { newClass } from "../new-room.js";
import { request } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { button, h } from "../ui/dom.js";
import { fan, loadCovers, moreGames, pictured } from "../ui/games.js";
import { link, problem } from "../ui/parts.js";
import { heading, page, redraw, show } from "../ui/screen.js";
import { taughtClasses } from "./known-classes.js";

/** This browser's own, then any others that the server lets it open. @param {HeldClass[]} held */
function earlier(held) {
  const own = taughtClasses().map((known) => ({ ...known, fragment: "" }));
  const others = held
    .filter(({ code }) => !own.some((known) => known.code === code))
    .map(({ code, title, opened, teacher_token }) => ({
      code,
      title,
      date: today(new Date(opened * 1000)),
      fragment: `#teacher=${teacher_token}`,
    }));
  const all = [...own, ...others].sort((a, b) => b.date.localeCompare(a.date));
  const links = all.map(({ code, title, date, fragment }) => {
    const words = [title, h("small", day(date)), h("small", spaced(code))];
    return link(words, `/c/${code}${fragment}`, { class: "button" });
  });
  return links.length > 0 && h("section.stack", h("h2", _("Your classes")), h("div.row", links));
}

/** Why a game's class did not open. */
let refused = { game: "", message: "" };

/** @param {Listed} game */
function tile(game) {
  const { id, title, summary } = game;
  const open = async () => (refused = { game: id, message: await attempt(() => newClass(game)) });
  const content = [h("span.cloth.centred", fan(pictured.get(id))), title, h("small", summary)];
  const choice = button(content, open, { class: "class-game filling", "data-game": id });
  return h("div.upright", choice, refused.game === id && problem(refused.message));
}

export async function openChoice() {
  /** @type {Listed[]} */
  const games = await request("/api/games");
  const [first, others] = [false, true].map((more) => games.filter((game) => game.more === more));
  /** @type {HeldClass[]} */
  let held = [];
  show(() =>
    page(
      { key: "class-choice", title: _("A class") },
      h(
        "div",
        heading(_("A class")),
        h("p.soft", _("Choose a game, show the code, and press Start.")),
      ),
      h("div.columns", first.map(tile)),
      moreGames(others, h("div.columns", others.map(tile))),
      earlier(held),
    ),
  );
  await Promise.allSettled([heldClasses().then((found) => (held = found)), loadCovers(first)]);
  redraw();
}
