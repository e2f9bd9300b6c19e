// Putting other cards on the board: a game's, a worksheet's, a room's, or some that are typed in.

import { codeIn } from "../language/formats.js";
import { _ } from "../language/language.js";
/** @import {BoardState, Wanted} from "./state.js" */
import { dialog } from "../ui/dialog.js";
import { h, submitted } from "../ui/dom.js";
import { gameMenu } from "../ui/parts.js";

let picked = "";

/**
 * @param {BoardState} state
 * @param {Listed[]} games
 * @param {(wanted: Wanted) => unknown} load
 * @param {() => void} close
 */
export function loadingDialog(state, games, load, close) {
  const { id: game } = state.guide;
  /** @type {(label: string, field: Child, wish: (typed: string) => Wanted) => Child} */
  const form = (label, field, wish) =>
    h(
      "form.board-form.beside",
      { onsubmit: submitted(({ typed }) => load(wish(typed))) },
      h("label.stack.tight.filling", h("b", label), field),
      h(
        "button",
        { "aria-label": _("{action}: {title}", { action: _("Show"), title: label }) },
        _("Show"),
      ),
    );
  const field = { name: "typed", required: true, autocomplete: "off", spellcheck: "false" };
  const choice = gameMenu(games, picked || game, (id) => (picked = id), { name: "typed" });
  const example = state.cards.flatMap((id) => (id ? state.art[id].label : [])).slice(0, 2);
  return dialog(
    _("Load cards"),
    close,
    form(_("Game"), choice, (id) => ({ game: id })),
    form(
      _("The code of a kit, a worksheet or a room"),
      h("input", { ...field, dir: "ltr" }),
      (code) => {
        const room = codeIn(code);
        return room ? { room } : { game, code };
      },
    ),
    form(
      _("Cards, one a line"),
      h("textarea", { ...field, rows: 4, placeholder: example.join("\n") }),
      (text) => ({ game, text }),
    ),
    state.loader.problem && h("p.problem", { role: "alert" }, state.loader.problem),
  );
}
