// Beside the board's cards: those chosen with their checks, or else every match.

/** @import {BoardState} from "./state.js" */
import { picture, verdictCards } from "../cards/cards.js";
import { checkList, mark } from "../cards/checks.js";
import { capital } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { button, h } from "../ui/dom.js";

/** Those chosen, and a place for each that is still to come. @param {BoardState} state */
function tray(state) {
  const { art, table, chosen, missing, board } = state;
  const ids = [...chosen.map((number) => table.cards[number - 1]), ...(missing ? [missing] : [])];
  const length = Math.max(board.guide.claim_size, ids.length);
  const places = Array.from({ length }, (_none, i) => {
    const id = ids[i];
    if (!id)
      return h("span", { "aria-hidden": true }, h("span.board-gap.centred", state.short && "?"));
    return h(
      "span",
      picture(art, id),
      h("b", table.cards.includes(id) && state.nameOf(table.cards.indexOf(id) + 1)),
    );
  });
  return h("div.board-tray.coarse", { vars: { length } }, places);
}

/** @param {BoardState} state */
function checks(state) {
  const { guide } = state.board;
  const { checks: shown, conclusion, answer } = state;
  const verdict = answer?.verdict;
  const mounted = (/** @type {Element} */ last) => last.scrollIntoView({ block: "end" });
  const covered = conclusion ? [] : guide.features.slice(shown.length);
  return [
    tray(state),
    !state.ready && h("p.soft", _("Choose cards, or type their numbers.")),
    state.ready && [
      shown.length > 0 && h("div", { key: shown.length, mounted }, checkList(shown, guide)),
      covered.map(({ name, label }) => h("p.covered.beside", { key: name }, capital(label))),
    ],
    conclusion &&
      h("p.conclusion.beside", { mounted }, mark(Boolean(verdict?.holds), ""), conclusion),
    conclusion && verdict?.completing.length ? verdictCards(state.art, verdict) : null,
  ];
}

/** @param {BoardState} state */
function matches(state) {
  const { noun } = state.board.guide;
  const { matches: all, more } = state.table;
  const count = ngettext("{n} {noun}", "{n} {nouns}", all.length, { noun });
  const buttons = all.map((numbers) =>
    button(numbers.map((number) => state.nameOf(number)).join("–"), () => state.choose(numbers), {
      "aria-pressed": numbers === state.chosen,
    }),
  );
  return [
    h("h2", more ? _("The first {n}", { n: all.length }) : count),
    h("div.row.board-matches", buttons),
  ];
}

/** @type {(state: BoardState) => Child} */
export function panel(state) {
  const label = state.short && !state.steps ? _("Uncover the missing card") : _("Uncover a check");
  return h(
    "section.board-panel.upright",
    { "aria-label": _("Why?") },
    h("div.board-answer.upright", { tabindex: 0 }, state.listing ? matches(state) : checks(state)),
    state.problem && !state.loading && h("p.problem", state.problem),
    h(
      "div.board-steps",
      button(label, () => state.uncover(), {
        class: "primary uncover filling",
        "data-repeats": true,
        disabled: !state.ready || Boolean(state.conclusion),
      }),
      button(_("Clear"), () => state.choose([]), { disabled: state.chosen.length === 0 }),
    ),
  );
}
