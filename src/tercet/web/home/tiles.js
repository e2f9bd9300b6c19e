// A tile for each game: its picture, and the ways to begin it.

import { hand, loadGame } from "../cards/cards.js";
import { day, listing, today } from "../language/formats.js";
import { _, N_, pgettext } from "../language/language.js";
import { newRoom, suitsOne } from "../new-room.js";
import { streak, streakWords, unfinishedRoom } from "../storage/daily.js";
import { address, goTo, hasServer } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { button, h } from "../ui/dom.js";

/** Every tile has the same controls, so each one's name adds the game's. */
const named = (/** @type {string} */ action, /** @type {Listed} */ { title }) => ({
  "aria-label": _("{action}: {title}", { action, title }),
});

/** A new attempt at a daily puzzle would not count, so one that is still on is resumed. @type {typeof newRoom} */
async function begin(game, company, options) {
  const code = game.daily && (await unfinishedRoom(game.id));
  return code ? goTo(`/r/${code}`) : newRoom(game, company, options);
}

export class Tiles {
  /** @type {Map<string, Game>} */
  loaded = new Map();
  /** Why a game's room did not open. */
  problem = { game: "", message: "" };

  /** @param {Listed[]} games */
  async loadPictures(games) {
    const wanted = games.filter(({ id }) => !this.loaded.has(id));
    await Promise.allSettled(
      wanted.map(async ({ id }) => this.loaded.set(id, await loadGame(`/api/games/${id}`))),
    );
  }

  /** @type {(game: Listed, label: string, company: Parameters<typeof newRoom>[1], look?: string, options?: Options) => Child} */
  #opener(game, label, company, look, options) {
    const open = async () => {
      this.problem = { game: game.id, message: await attempt(() => begin(game, company, options)) };
    };
    return button(label, open, { class: look, ...named(label, game) });
  }

  /** A game of turns is first of all a paper kit, and then a game round one screen. @param {Listed} game */
  #controls(game) {
    const pdf = (/** @type {string} */ file) =>
      hasServer ? `/api/print/${game.id}/${file}.pdf` : "/print";
    /** @type {(text: string, path: string, look?: string) => Child} */
    const link = (text, path, look) =>
      h("a", { href: address(path), class: look, ...named(text, game) }, text);
    const lesson = link(_("Learn in a minute"), `/?lesson=${game.id}`);
    /** @param {string} [look] */
    const friends = (look) => hasServer && this.#opener(game, _("With friends"), "friends", look);
    const together = this.#opener(game, _("On one screen"), "screen");
    const printable = hasServer || !(game.more || game.daily);
    if (suitsOne(game)) {
      // A puzzle's key is beside its kit on the print page, where no stray tap gives it away.
      const kit = hasServer && game.has_key ? `/print?game=${game.id}` : pdf("kit");
      const timed =
        game.traits.endless &&
        this.#opener(game, _("Two minutes"), "alone", "link", { seconds: 120 });
      return {
        main: [
          this.#opener(game, _("Play alone"), "alone", "primary"),
          friends() || together,
          game.play === "race" && this.#opener(game, _("Play the computer"), "rival"),
        ],
        lesser: [timed, lesson, printable && link(_("Paper kit"), kit)],
      };
    }
    const key = link(pgettext("answers", "Key"), pdf("key"), "button answers");
    return {
      main: [link(_("Paper kit"), pdf("kit"), "button primary"), key, together],
      lesser: [lesson, friends("link")],
    };
  }

  /** @param {Listed} game */
  #tile(game) {
    const { id, title, summary, players, time, daily } = game;
    const loaded = this.loaded.get(id);
    const days = daily ? streak(id) : 0;
    const facts = daily
      ? [day(today()), days > 0 && streakWords(days)]
      : [players && _("{players} players", { players }), time];
    const { main, lesser } = this.#controls(game);
    const real = _("With real cards");
    return h(
      "li.panel.game-tile",
      { key: id, class: daily && "daily" },
      h("div.cover", { "aria-hidden": true }, loaded && hand(loaded.art, loaded.guide.cover)),
      h(
        "div.row.blurb",
        h("h2", title),
        h("small", facts.filter(Boolean).join(" · ")),
        !daily && h("a.real", { href: address(`/table?game=${id}`), ...named(real, game) }, real),
        h("p", summary),
      ),
      h("div.begin", main),
      h("p.row.links", lesser),
      this.problem.game === id && this.problem.message && h("p.problem", this.problem.message),
    );
  }

  /** @param {Listed[]} games */
  draw(games) {
    const tiles = games.map((game) => this.#tile(game));
    return h("ul.bare.stack.tiles", tiles);
  }

  /** Set's credit, which the games that are dealt and scored as it is all carry. */
  get credit() {
    const guides = [...this.loaded.values()].map(({ guide }) => guide);
    return guides.find(({ traits }) => traits.scored && !traits.fixed_table)?.credit;
  }
}

const GROUPS = {
  plain: N_("The same rule"),
  harder: N_("Harder"),
  "other-cards": N_("Other cards"),
};

/**
 * The games behind the front door, in small groups. Only the first starts open.
 * @param {Listed[]} games
 * @param {Tiles} tiles
 */
export function moreGames(games, tiles) {
  const groups = Object.entries(GROUPS)
    .map(([id, name]) => ({ id, name, members: games.filter(({ group }) => group === id) }))
    .filter(({ members }) => members.length > 0);
  const folds = groups.map(({ id, name, members }, i) =>
    h(
      "details.game-group",
      {
        key: id,
        mounted: (/** @type {HTMLDetailsElement} */ fold) => (fold.open = i === 0),
        ontoggle: i > 0 ? () => tiles.loadPictures(members) : null,
      },
      h("summary", h("b", _(name)), " ", h("small", listing(members.map(({ title }) => title)))),
      tiles.draw(members),
    ),
  );
  return (
    groups.length > 0 &&
    h(
      "details.more-games",
      { ontoggle: () => tiles.loadPictures(groups[0].members) },
      h("summary", _("More games")),
      folds,
    )
  );
}
