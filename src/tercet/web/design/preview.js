// The design as it stands: its cards and its figures.

import { numeral, percent } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { h, tickBox } from "../ui/dom.js";

/** @type {(card: ShownCard) => Child} */
export const shownCard = ({ label, svg, caption }) =>
  h(
    "span.card",
    { role: "img", "aria-label": label, title: label },
    h("span.face", { "aria-hidden": true, svg }),
    caption && h("span.caption", { "aria-hidden": true }, caption),
  );

/** @param {Glance} figures */
function figureList({ cards, matches, table, barren, exact }) {
  const share = exact
    ? percent(barren, { maximumSignificantDigits: 2 })
    : `${barren < 0.005 ? "<" : "≈"} ${percent(Math.max(barren, 0.01))}`;
  const none = ngettext(
    "Deals of {n} card with no match",
    "Deals of {n} cards with no match",
    table,
  );
  /** @type {(figure: string, name: string) => Child} */
  const fact = (figure, name) => h("p.upright", h("b.figure", figure), h("small", name));
  return h(
    "div.figures",
    fact(numeral(cards), _("Cards")),
    fact(numeral(matches), _("Matches")),
    fact(share, none),
  );
}

/** @param {Editor} editor */
export function proofOf(editor) {
  const { spread, figures } = editor.proof;
  if (!spread || !figures) return null;
  const stale = Boolean(editor.mistake || editor.loader.problem);
  return [
    h("div.held-pictures", { svg: spread.shared, key: spread.shared.length, "aria-hidden": true }),
    h(
      "div.baize.cloth",
      {
        class: [stale && "stale", editor.black && "with-cue in-black"],
        tabindex: 0,
        role: "group",
        "aria-label": _("The cards"),
      },
      h(
        "div.cover",
        { "aria-hidden": true },
        spread.cover.map((i) => shownCard(spread.cards[i])),
      ),
      h("div.whole", spread.cards.map(shownCard)),
    ),
    figureList(figures),
    tickBox(_("Black and white"), editor.black, (on) => editor.showInBlack(on)),
  ];
}
