// A tile for each game: its picture, two ways to begin it, and a quiet line of others.

import { day, today } from "../language/formats.js";
import { _, N_, pgettext } from "../language/language.js";
import { newRoom, suitsOne } from "../new-room.js";
import { streak, streakWords } from "../storage/daily.js";
import { hasServer } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { button, h } from "../ui/dom.js";
import { fan, pictured } from "../ui/games.js";
import { link, problem } from "../ui/parts.js";

const GROUPS = { plain: "", harder: N_("Harder"), "other-cards": N_("Other cards") };

/** Why a game's room did not open. */
let refused = { game: "", message: "" };

/** A game of turns is first of all a paper kit, and then a game round one screen. @param {Listed} game */
function controls(game) {
  const { id, title } = game;
  /** Every tile has the same controls, so each one's name adds the game's. @type {(action: string, look?: string) => Props} */
  const named = (action, look) => ({
    class: look,
    "aria-label": _("{action}: {title}", { action, title }),
  });
  /** @type {(label: string, company: Parameters<typeof newRoom>[1], look?: string, options?: Options) => Child} */
  function opener(label, company, look, options) {
    const open = async () => {
      refused = { game: id, message: await attempt(() => newRoom(game, company, options)) };
    };
    return button(label, open, named(label, look));
  }
  /** @type {(label: string, path: string, look?: string) => Child} */
  const to = (label, path, look) => link(label, path, named(label, look));
  /** @param {string} file */
  const pdf = (file) => (hasServer ? `/api/print/${id}/${file}.pdf` : "/print");
  const friends = hasServer && opener(_("With friends"), "friends");
  const together = opener(_("On one screen"), "screen");
  const real = !game.daily && to(_("With real cards"), `/table?game=${id}`);
  const lesson = !game.daily && to(_("Learn in a minute"), `/?lesson=${id}`, "learn");
  if (!suitsOne(game)) {
    const main = [to(_("Paper kit"), pdf("kit"), "button primary"), together];
    return { lesson, main, lesser: [to(pgettext("answers", "Key"), pdf("key")), friends, real] };
  }
  // A puzzle's key is beside its kit on the print page, where no stray tap gives it away.
  const kit = hasServer && game.has_key ? `/print?game=${id}` : pdf("kit");
  const main = [opener(_("Play alone"), "alone", "primary"), friends || together];
  const lesser = [
    game.play === "race" && opener(_("Play the computer"), "rival"),
    game.traits.endless
      ? opener(_("Two minutes"), "alone", "", { seconds: 120 })
      : (hasServer || !(game.more || game.daily)) && to(_("Paper kit"), kit),
    real || to(_("Learn in a minute"), `/?lesson=${id}`),
  ];
  return { lesson, main, lesser };
}

/** @param {Listed} game */
function tile(game) {
  const { id, title, summary, players, time, daily, more, group } = game;
  const days = daily ? streak(id) : 0;
  const facts = daily
    ? [day(today()), days > 0 && streakWords(days)]
    : [players && _("{players} players", { players }), time];
  const { lesson, main, lesser } = controls(game);
  return h(
    "li.panel.game-tile",
    { key: id, class: daily && "daily" },
    h(
      "div.row.blurb",
      h("h2", title),
      more && GROUPS[group] && h("span.tag", _(GROUPS[group])),
      h("small", facts.filter(Boolean).join(" · ")),
      h("p.soft", summary),
    ),
    h("div.cloth.cover", fan(pictured.get(id)), lesson),
    h("div.answers.begin", main),
    h("p.row.links", lesser),
    refused.game === id && problem(refused.message),
  );
}

/** The nearest to Set come first. @param {Listed[]} games */
export const byGroup = (games) =>
  Object.keys(GROUPS).flatMap((id) => games.filter(({ group }) => group === id));

/** @param {Listed[]} games */
export const tiles = (games) => h("ul.bare.tiles", games.map(tile));
