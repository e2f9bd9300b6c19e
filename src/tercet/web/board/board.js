// /board: large cards for a projector, with no clock, to be talked through one check at a time.

import { teacherOf } from "../class/known-classes.js";
import { _ } from "../language/language.js";
import { languageSwitch } from "../language/switch.js";
import { messageOf } from "../refusal.js";
import { address, currentPage, request, requestAs } from "../transport.js";
import { button, h } from "../ui/dom.js";
/** @import {Board, Listed} from "../protocol.js" */
/** @import {Wanted} from "./talk.js" */
import { Loader } from "../ui/loader.js";
import { focusOn, heading, setTitle, show } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { cards } from "./cards.js";
import { listenForKeys } from "./keys.js";
import { loadingDialog } from "./loading.js";
import { panel } from "./panel.js";
import { Talk } from "./talk.js";

/** A teacher's token shows cards that are in play. @param {Wanted} wanted */
function fetchBoard(wanted) {
  const token = wanted.room && teacherOf(wanted.room);
  return token ? requestAs(token, "/api/board", wanted) : request("/api/board", wanted);
}

/** @param {Wanted} wanted */
const lay = async (wanted) => new Talk(await fetchBoard(wanted), wanted);

/** What the address names. If that is gone, the usual cards, and why. */
async function firstTalk() {
  const { game, room, code, cards } = Object.fromEntries(currentPage().query);
  try {
    return await lay({ game, room, code, cards: cards?.split(",") });
  } catch (error) {
    return Object.assign(await lay({}), { problem: messageOf(error) });
  }
}

/** A worksheet's questions. @param {Talk} talk */
function pager(talk) {
  const buttons = talk.board.tables.map((_table, page) =>
    button(page + 1, () => talk.turnTo(page), { "aria-pressed": page === talk.page }),
  );
  return (
    buttons.length > 1 && h("div.row", { role: "group", "aria-label": _("Questions") }, buttons)
  );
}

export async function openBoard() {
  const [first, listed] = await Promise.all([firstTalk(), request("/api/games")]);
  /** @type {Listed[]} */
  const games = listed.filter((/** @type {Listed} */ { daily }) => !daily);
  let talk = first;
  const loader = new Loader();

  /** @param {Wanted} wanted */
  function load(wanted) {
    /** @param {Board} board */
    function use(board) {
      const { loading } = talk;
      talk = new Talk(board, wanted);
      announce(board.guide.title);
      if (loading) focusOn("h1");
    }
    return loader.load(
      () => fetchBoard(wanted),
      use,
      ({ message }) => (talk.problem = message),
    );
  }

  /** @param {boolean} loading */
  function offerOthers(loading) {
    Object.assign(talk, { loading, problem: "" });
    focusOn(loading ? ".dialog h2" : ".other-cards");
  }

  function list() {
    talk.listing = !talk.listing;
    talk.choose([]);
  }

  function bar() {
    const { id: game, title, noun } = talk.board.guide;
    const { room } = talk;
    return h(
      "div.board-bar",
      h("a.wordmark", { href: address("/"), "aria-label": "Tercet" }),
      heading(title),
      pager(talk),
      button(_("Show every {noun}", { noun }), list, { "aria-pressed": talk.listing }),
      room
        ? button(_("Refresh"), () => load({ room }))
        : button(_("New cards"), () => load({ game, new_cards: true })),
      button(_("Load cards"), () => offerOthers(true), { class: "other-cards" }),
      languageSwitch(),
    );
  }

  setTitle(_("Board"));
  listenForKeys(() => talk);
  show(() =>
    h(
      "main.board",
      bar(),
      cards(talk),
      panel(talk),
      talk.loading && loadingDialog(talk, games, load, () => offerOthers(false)),
    ),
  );
}
