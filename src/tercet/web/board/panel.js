// Beside the board's cards: those chosen with their checks, or else every match.

/** @import {BoardState} from "./state.js" */
import { picture, verdictCards } from "../cards/cards.js";
import { checkList, mark } from "../cards/checks.js";
import { capital } from "../language/formats.js";
import { _ } from "../language/language.js";
import { button, h } from "../ui/dom.js";
import { problem } from "../ui/parts.js";
import { everyClaim } from "./grid.js";

/** Those chosen, and a place for each that is still to come. @param {BoardState} state */
function tray(state) {
  const { art, cards, chosenCards, missing, guide } = state;
  const ids = missing ? [...chosenCards, missing] : chosenCards;
  const length = Math.max(guide.claim_size, ids.length);
  const places = Array.from({ length }, (_none, i) => {
    const id = ids[i];
    if (!id)
      return h("span", { "aria-hidden": true }, h("span.board-gap.centred", state.short && "?"));
    return h(
      "span",
      picture(art, id),
      h("b", cards.includes(id) && state.nameOf(cards.indexOf(id))),
    );
  });
  return h("div.beside.board-tray.coarse", { vars: { length } }, places);
}

/** @param {BoardState} state */
function checks(state) {
  const { guide, checks: shown, conclusion, call } = state;
  const verdict = call?.verdict;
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

/** @type {(state: BoardState) => Child} */
export function panel(state) {
  const label = state.short && !state.steps ? _("Uncover the missing card") : _("Uncover a check");
  const table = state.tables[state.page];
  const answer = state.listing
    ? [h("h2", state.counted(table)), everyClaim(state, table, false)]
    : checks(state);
  return h(
    "section.board-panel.upright",
    { "aria-label": _("Why?") },
    h("div.board-answer.upright", { tabindex: 0 }, answer),
    problem(!state.loading && state.loader.problem),
    h(
      "div.beside.board-steps",
      button(label, () => state.uncover(), {
        class: "primary uncover filling",
        "data-repeats": true,
        disabled: !state.ready || Boolean(state.conclusion),
      }),
      button(_("Clear"), () => state.choose([]), { disabled: state.chosen.length === 0 }),
    ),
  );
}
