// The home page: choose a game, or enter a room's code.

/** @import {Child} from "../dom.js" */
/** @import {Game, Listed} from "../protocol.js" */
import { hand, loadGame } from "../cards.js";
import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { dateFor, newRoom } from "../new-room.js";
import { messageOf } from "../refusal.js";
import { heading, newCodeForm, page, redraw, show } from "../screen.js";
import { settingsFold } from "../settings.js";
import { address, request } from "../transport.js";
import { announce } from "../voice.js";
import { PastGames } from "./past-games.js";

/**
 * @typedef {object} Home
 * @property {Map<string, Game>} loaded
 * @property {{game: string, message: string}} [problem] Why a game's room did not open.
 */

/** @type {(home: Home, games: Listed[]) => Promise<void>} */
async function loadPictures({ loaded }, games) {
  const wanted = games.filter(({ id }) => !loaded.has(id));
  await Promise.allSettled(
    wanted.map(async ({ id }) => loaded.set(id, await loadGame(`/api/games/${id}`))),
  );
  redraw();
}

/** @type {(home: Home, game: string) => Promise<void>} */
async function play(home, game) {
  try {
    await newRoom(home.loaded.get(game)?.guide ?? (await request(`/api/games/${game}/guide`)));
  } catch (error) {
    home.problem = { game, message: messageOf(error) };
    announce(home.problem.message);
    redraw();
  }
}

/** @type {(home: Home, game: Listed) => Child} */
function tile(home, { id, title, summary, players, time, has_key }) {
  const game = home.loaded.get(id);
  const date = game && dateFor(game.guide);
  /** @param {string} name */
  const pdf = (name) => `/api/print/${id}/${name}.pdf${date ? `?date=${date}` : ""}`;
  /** @type {(text: string, label: string, path: string) => Child} */
  const link = (text, label, path) => h("a", { href: address(path), "aria-label": label }, text);
  const facts = [players && _("{players} players", { players }), time];
  return h(
    "li.panel.tile",
    null,
    h("div.cover", { "aria-hidden": true }, game && hand(game.art, game.guide.cover, "big")),
    h(
      "div.stack.tight",
      null,
      h("h2", null, title),
      h("p", null, summary),
      h("small", null, facts.filter(Boolean).join(" · ")),
      home.problem?.game === id && h("p.problem", null, home.problem.message),
    ),
    button(_("Play {title}", { title }), () => play(home, id), { class: "primary" }),
    h(
      "p.links",
      null,
      link(_("Learn in a minute"), _("Learn in a minute: {title}", { title }), `/?lesson=${id}`),
      link(_("Paper kit"), _("Paper kit: {title}", { title }), pdf("kit")),
      has_key && link(_("Host key"), _("Host key: {title}", { title }), pdf("key")),
    ),
  );
}

/** Set's credit, which the games that are dealt and scored as it is all carry. @param {Home} home */
function credit({ loaded }) {
  const guides = [...loaded.values()].map(({ guide }) => guide);
  return guides.find(({ traits }) => traits.scored && !traits.fixed_table)?.credit;
}

export async function openHome() {
  /** @type {Listed[]} */
  const games = await request("/api/games");
  const first = games.filter((game) => !game.more);
  const more = games.filter((game) => game.more);
  /** @type {Home} */
  const home = { loaded: new Map() };
  const codeForm = newCodeForm();
  const pastGames = new PastGames();
  /** @param {Listed[]} games */
  const tiles = (games) =>
    h(
      "ul.bare.tiles",
      null,
      games.map((game) => tile(home, game)),
    );
  show(() =>
    page(
      { key: "home", title: "", corner: codeForm() },
      h(
        "div.stack.tight.hero",
        null,
        heading(_("All the same, or all different.")),
        h(
          "p.soft",
          null,
          _("Find three cards that match. Play together or alone, here or on paper."),
        ),
      ),
      tiles(first),
      h(
        "div.stack.tight",
        null,
        more.length > 0 &&
          h(
            "details",
            { ontoggle: () => loadPictures(home, more) },
            h("summary", null, _("More games")),
            tiles(more),
          ),
        pastGames.draw(),
        settingsFold(),
      ),
      h(
        "div.stack.tight.colophon",
        null,
        h(
          "p",
          null,
          h(
            "a",
            { href: address("/print") },
            _("Worksheets, large print and black-and-white kits"),
          ),
        ),
        h("small", null, credit(home)),
      ),
    ),
  );
  await loadPictures(home, first);
}
