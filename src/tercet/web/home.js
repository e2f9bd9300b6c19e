// The home page: choose a game, or enter a room's code.

/** @import {Child} from "./dom.js" */
/** @import {Game, Listed} from "./protocol.js" */
import { request, sentence } from "./api.js";
import { hand, loadGame } from "./cards.js";
import { button, h } from "./dom.js";
import { history } from "./history.js";
import { codeForm, heading, page, redraw, show } from "./screen.js";
import { settingsFold } from "./settings.js";
import { announce } from "./voice.js";
import { today } from "./words.js";

/** @type {Map<string, Game>} */
const loaded = new Map();
let problem = { game: "", message: "" };
let opening = false;

/** @param {Listed[]} games */
async function loadPictures(games) {
  const wanted = games.filter(({ id }) => !loaded.has(id));
  await Promise.allSettled(
    wanted.map(async ({ id }) => loaded.set(id, await loadGame(`/api/games/${id}`))),
  );
  redraw();
}

/**
 * Open a room and go to it. The host's token travels in the fragment, which reaches no server and
 * needs no storage.
 * @param {string} game
 */
async function play(game) {
  if (opening) return;
  opening = true;
  try {
    const { choices } = loaded.get(game)?.guide ?? (await loadGame(`/api/games/${game}`)).guide;
    const options = choices.some(({ name }) => name === "date") ? { date: today() } : {};
    const { code, host_token } = await request("/api/rooms", { game, options });
    location.assign(`/r/${code}#host=${host_token}`);
  } catch (error) {
    opening = false;
    problem = { game, message: sentence(error) };
    announce(problem.message);
    redraw();
  }
}

/**
 * Three cards as unlike as can be, other ones for each game. A circle shows only its worked
 * example, as any other three might give away a trio.
 * @type {(game: Game, index: number) => string[]}
 */
function cover({ guide, art }, index) {
  const ids = Object.keys(art).sort();
  const whole = ids.length === 3 ** guide.features.length && guide.claim_size === 3;
  if (guide.play === "circle" || !whole) return guide.examples[0]?.cards ?? [];
  const corners = ids.filter((id) => !id.includes("1"));
  const at = (index * 5 + 3) % (corners.length / 2);
  return [corners[at], ids[(ids.length - 1) / 2], corners[corners.length - 1 - at]];
}

/** @type {(game: Listed, index: number) => Child} */
function tile({ id, title, summary, players, time, has_key }, index) {
  const game = loaded.get(id);
  /** @type {(text: string, href: string) => Child} */
  const link = (text, href) => h("a", { href, "aria-label": `${text}: ${title}` }, text);
  return h(
    "li.panel.tile",
    null,
    h("div.cover", { "aria-hidden": true }, game && hand(game.art, cover(game, index), "big")),
    h(
      "div.stack.tight",
      null,
      h("h2", null, title),
      h("p", null, summary),
      h("small", null, [players && `${players} players`, time].filter(Boolean).join(" · ")),
    ),
    button(`Play ${title}`, () => play(id), { class: "primary" }),
    problem.game === id && h("p.problem", null, problem.message),
    h(
      "p.links",
      null,
      link("Learn in a minute", `/?lesson=${id}`),
      link("Paper kit", `/api/print/${id}/kit.pdf`),
      has_key && link("Host key", `/api/print/${id}/key.pdf`),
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
        history(),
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
