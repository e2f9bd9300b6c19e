// /board: large cards for a projector, with no clock, to be talked through one check at a time.

import { teacherOf } from "../class/known-classes.js";
import { _ } from "../language/language.js";
import { languageSwitch } from "../language/switch.js";
import { messageOf } from "../refusal.js";
import { address, currentPage, request, requestAs } from "../transport.js";
import { button, h, handler } from "../ui/dom.js";
/** @import {Wanted} from "./state.js" */
import { Loader } from "../ui/loader.js";
import { focusOn, heading, setTitle, show } from "../ui/screen.js";
import { digitOf, ENDING_KEYS, NumberReader } from "../ui/typed-numbers.js";
import { announce } from "../ui/voice.js";
import { cards } from "./cards.js";
import { loadingDialog } from "./load-dialog.js";
import { panel } from "./panel.js";
import { BoardState } from "./state.js";

/** A teacher's token shows cards that are in play. @param {Wanted} wanted */
function fetchBoard(wanted) {
  const token = wanted.room && teacherOf(wanted.room);
  return token ? requestAs(token, "/api/board", wanted) : request("/api/board", wanted);
}

/** What the address names. If that is gone, the usual cards, and why. */
async function firstState() {
  const { game, room, code, cards } = Object.fromEntries(currentPage().query);
  const wanted = { game, room, code, cards: cards?.split(",") };
  try {
    return new BoardState(await fetchBoard(wanted), wanted);
  } catch (error) {
    const usual = new BoardState(await fetchBoard({}), {});
    usual.loader.problem = messageOf(error);
    return usual;
  }
}

/** A worksheet's questions. @param {BoardState} state */
function pager(state) {
  const buttons = state.tables.map((_table, page) =>
    button(page + 1, () => state.turnTo(page), { "aria-pressed": page === state.page }),
  );
  return (
    buttons.length > 1 && h("div.row", { role: "group", "aria-label": _("Questions") }, buttons)
  );
}

/** The keyboard, or a presenter's clicker, which sends Page Down and Page Up. @param {() => BoardState} current */
function listenForKeys(current) {
  const number = new NumberReader((n) => {
    current().toggle(n - 1);
    focusOn(".uncover");
  });

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    const state = current();
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || state.loading) return;
    const digit = digitOf(event);
    const ends = number.digits && ENDING_KEYS.includes(event.key);
    const lettered = state.cards.findIndex((_id, i) => state.nameOf(i) === event.key.toUpperCase());
    if (digit) number.add(digit, state.cards.length);
    else if (lettered >= 0) state.toggle(lettered);
    else if (ends) number.finish();
    else if (event.key === "Escape") {
      number.digits = "";
      state.choose([]);
    } else if (event.key === "PageUp") state.cover();
    else if (event.key === "PageDown") {
      number.finish();
      state.uncover();
    } else return;
    event.preventDefault();
  }
  addEventListener("keydown", handler(pressed));
}

export async function openBoard() {
  const [first, listed] = await Promise.all([firstState(), request("/api/games")]);
  /** @type {Listed[]} */
  const games = listed.filter((/** @type {Listed} */ { daily }) => !daily);
  let state = first;
  const loader = new Loader();

  /** @param {Wanted} wanted */
  function load(wanted) {
    /** @param {Board} board */
    function use(board) {
      const { loading } = state;
      state = new BoardState(board, wanted);
      announce(board.guide.title);
      if (loading) focusOn("h1");
    }
    return loader.load(
      () => fetchBoard(wanted),
      use,
      ({ message }) => (state.loader.problem = message),
    );
  }

  /** @param {boolean} loading */
  function offerOthers(loading) {
    state.loading = loading;
    state.loader.cancel();
    focusOn(loading ? ".dialog h2" : ".other-cards");
  }

  function list() {
    state.listing = !state.listing;
    state.choose([]);
  }

  function bar() {
    const { id: game, title, noun } = state.guide;
    const { room } = state;
    return h(
      "div.row.board-bar",
      h("a.wordmark.beside", { href: address("/"), "aria-label": "Tercet" }),
      heading(title),
      pager(state),
      button(_("Show every {noun}", { noun }), list, { "aria-pressed": state.listing }),
      room
        ? button(_("Refresh"), () => load({ room }))
        : button(_("New cards"), () => load({ game, new_cards: true })),
      button(_("Load cards"), () => offerOthers(true), { class: "other-cards" }),
      languageSwitch(),
    );
  }

  setTitle(_("Board"));
  listenForKeys(() => state);
  show(() =>
    h(
      "main.board",
      bar(),
      cards(state),
      panel(state),
      state.loading && loadingDialog(state, games, load, () => offerOthers(false)),
    ),
  );
}
