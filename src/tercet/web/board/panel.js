// Beside the board's cards: those chosen with their checks, or else every match.

/** @import {Child} from "../ui/dom.js" */
/** @import {Talk} from "./talk.js" */
import { picture, verdictCards } from "../cards/cards.js";
import { checkList, mark } from "../cards/checks.js";
import { capital } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { button, h } from "../ui/dom.js";

/** Those chosen, and a place for each that is still to come. @param {Talk} talk */
function tray(talk) {
  const { art, table, chosen, missing, board } = talk;
  const ids = [...chosen.map((number) => table.cards[number - 1]), ...(missing ? [missing] : [])];
  const length = Math.max(board.guide.claim_size, ids.length);
  const places = Array.from({ length }, (_none, i) => {
    const id = ids[i];
    if (!id) return h("span", { "aria-hidden": true }, h("span.board-gap", talk.short && "?"));
    return h(
      "span",
      picture(art, id),
      h("b", table.cards.includes(id) && talk.nameOf(table.cards.indexOf(id) + 1)),
    );
  });
  return h("div.board-tray.coarse", { vars: { length } }, places);
}

/** @param {Talk} talk */
function checks(talk) {
  const { guide } = talk.board;
  const { checks: shown, conclusion, answer } = talk;
  const verdict = answer?.verdict;
  const mounted = (/** @type {Element} */ last) => last.scrollIntoView({ block: "end" });
  const covered = conclusion ? [] : guide.features.slice(shown.length);
  return [
    tray(talk),
    !talk.ready && h("p.soft", _("Choose cards, or type their numbers.")),
    talk.ready && [
      shown.length > 0 && h("div", { key: shown.length, mounted }, checkList(shown, guide)),
      covered.map(({ name, label }) => h("p.covered", { key: name }, capital(label))),
    ],
    conclusion && h("p.conclusion", { mounted }, mark(Boolean(verdict?.holds), ""), conclusion),
    conclusion && verdict?.completing.length ? verdictCards(talk.art, verdict) : null,
  ];
}

/** @param {Talk} talk */
function matches(talk) {
  const { noun } = talk.board.guide;
  const { matches: all, more } = talk.table;
  const count = ngettext("{n} {noun}", "{n} {nouns}", all.length, { noun });
  const buttons = all.map((numbers) =>
    button(numbers.map((number) => talk.nameOf(number)).join("–"), () => talk.choose(numbers), {
      "aria-pressed": numbers === talk.chosen,
    }),
  );
  return [
    h("h2", more ? _("The first {n}", { n: all.length }) : count),
    h("div.board-matches", buttons),
  ];
}

/** @type {(talk: Talk) => Child} */
export function panel(talk) {
  const label = talk.short && !talk.steps ? _("Uncover the missing card") : _("Uncover a check");
  return h(
    "section.board-panel",
    { "aria-label": _("Why?") },
    h("div.board-answer", { tabindex: 0 }, talk.listing ? matches(talk) : checks(talk)),
    talk.problem && !talk.loading && h("p.problem", talk.problem),
    h(
      "div.board-steps",
      button(label, () => talk.uncover(), {
        class: "primary uncover",
        "data-repeats": true,
        disabled: !talk.ready || Boolean(talk.conclusion),
      }),
      button(_("Clear"), () => talk.choose([]), { disabled: talk.chosen.length === 0 }),
    ),
  );
}
