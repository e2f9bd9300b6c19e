// /class: choose a game to open a class with, or go back to one.

import { hand, loadGame } from "../cards/cards.js";
import { heldClasses } from "../host.js";
import { day, spaced, today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { newClass } from "../new-room.js";
import { address, request } from "../transport.js";
import { button, h } from "../ui/dom.js";
import { Loader } from "../ui/loader.js";
import { fold } from "../ui/parts.js";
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
  const links = all.map(({ code, title, date, fragment }) =>
    h(
      "a.button",
      { href: address(`/c/${code}${fragment}`) },
      title,
      h("small", day(date)),
      h("small", { dir: "ltr" }, spaced(code)),
    ),
  );
  return links.length > 0 && h("section.stack", h("h2", _("Your classes")), h("div.row", links));
}

export async function openChoice() {
  /** @type {Listed[]} */
  const games = await request("/api/games");
  const first = games.filter(({ more }) => !more);
  /** @type {Map<string, Game>} */
  const loaded = new Map();
  /** @type {HeldClass[]} */
  let held = [];
  const opening = new Loader();

  /** @param {Listed} game */
  function tile(game) {
    const cover = loaded.get(game.id);
    const cards = cover && hand(cover.art, cover.guide.cover);
    const content = [
      !game.more && h("span.cloth.centred", { "aria-hidden": true }, cards),
      h("b", game.title),
      h("small", game.summary),
    ];
    const open = () => opening.load(() => newClass(game));
    return button(content, open, { class: "class-game", "data-game": game.id });
  }

  show(() =>
    page(
      { key: "class-choice", title: _("A class") },
      h(
        "div.stack.tight",
        heading(_("A class")),
        h("p.soft", _("Choose a game, show the code, and press Start.")),
      ),
      opening.problem && h("p.problem", { role: "alert" }, opening.problem),
      h("div.columns", first.map(tile)),
      fold(_("More games"), h("div.columns", games.filter(({ more }) => more).map(tile))),
      earlier(held),
    ),
  );
  await Promise.allSettled([
    heldClasses().then((found) => (held = found)),
    ...first.map(async ({ id }) => loaded.set(id, await loadGame(`/api/games/${id}`))),
  ]);
  redraw();
}
