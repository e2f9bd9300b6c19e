// The home page: choose a game, or enter a room's code.

/** @import {Child} from "../dom.js" */
/** @import {Game, Listed} from "../protocol.js" */
import { request, sentence } from "../api.js";
import { hand, loadGame } from "../cards.js";
import { button, h } from "../dom.js";
import { pastGames } from "../history.js";
import { dateFor, newRoom } from "../new-room.js";
import { codeForm, heading, page, redraw, show } from "../screen.js";
import { settingsFold } from "../settings.js";
import { announce } from "../voice.js";

/** @type {Map<string, Game>} */
const loaded = new Map();
let problem = { game: "", message: "" };

/** @param {Listed[]} games */
async function loadPictures(games) {
  const wanted = games.filter(({ id }) => !loaded.has(id));
  await Promise.allSettled(
    wanted.map(async ({ id }) => loaded.set(id, await loadGame(`/api/games/${id}`))),
  );
  redraw();
}

/** @param {string} game */
async function play(game) {
  try {
    await newRoom(loaded.get(game)?.guide ?? (await request(`/api/games/${game}/guide`)));
  } catch (error) {
    problem = { game, message: sentence(error) };
    announce(problem.message);
    redraw();
  }
}

/** @type {(game: Listed) => Child} */
function tile({ id, title, summary, players, time, has_key }) {
  const game = loaded.get(id);
  const date = game && dateFor(game.guide);
  const query = date ? `?date=${date}` : "";
  /** @type {(text: string, href: string) => Child} */
  const link = (text, href) => h("a", { href, "aria-label": `${text}: ${title}` }, text);
  return h(
    "li.panel.tile",
    null,
    h("div.cover", { "aria-hidden": true }, game && hand(game.art, game.guide.cover, "big")),
    h(
      "div.stack.tight",
      null,
      h("h2", null, title),
      h("p", null, summary),
      h("small", null, [players && `${players} players`, time].filter(Boolean).join(" · ")),
      problem.game === id && h("p.problem", null, problem.message),
    ),
    button(`Play ${title}`, () => play(id), { class: "primary" }),
    h(
      "p.links",
      null,
      link("Learn in a minute", `/?lesson=${id}`),
      link("Paper kit", `/api/print/${id}/kit.pdf${query}`),
      has_key && link("Host key", `/api/print/${id}/key.pdf${query}`),
    ),
  );
}

export async function openHome() {
  /** @type {Listed[]} */
  const games = await request("/api/games");
  const first = games.filter((game) => !game.more);
  const more = games.filter((game) => game.more);
  const credit = () =>
    [...loaded.values()].find(({ guide }) => guide.play === "race")?.guide.credit;
  show(() =>
    page(
      { key: "home", title: "", corner: codeForm() },
      h(
        "div.stack.tight.hero",
        null,
        heading("All the same, or all different."),
        h("p.soft", null, "Find three cards that match. Play together or alone, here or on paper."),
      ),
      h("ul.bare.tiles", null, first.map(tile)),
      h(
        "div.stack.tight",
        null,
        more.length > 0 &&
          h(
            "details",
            { ontoggle: () => loadPictures(more) },
            h("summary", null, "More games"),
            h("ul.bare.tiles", null, more.map(tile)),
          ),
        pastGames(),
        settingsFold(),
      ),
      h(
        "div.stack.tight.colophon",
        null,
        h(
          "p",
          null,
          h("a", { href: "/print" }, "Worksheets, large print and black-and-white kits"),
        ),
        h("small", null, credit()),
      ),
    ),
  );
  await loadPictures(first);
}
