// A lesson's cards, as large as the screen allows, and with words for a player who wants them.

import { face } from "../cards/cards.js";
import { _ } from "../language/language.js";
import { preferences } from "../storage/memory.js";
import { h } from "../ui/dom.js";

/** @type {(art: Art, id: string, completing?: boolean) => Child} */
export function lessonCard(art, id, completing) {
  const card = art[id].label;
  const name = completing ? _("Completed by: {card}", { card }) : card;
  return h(
    "span.card",
    { role: "img", "aria-label": name, class: completing && "completing" },
    face(art, id),
    preferences.labels && h("span.caption", card),
  );
}

/** A row for each pair and the card that completes it, or else one row. @type {(art: Art, verdict: Verdict) => Child} */
export function claimCards(art, { cards, groups, completing }) {
  const rows = (groups.length > 0 ? groups : [cards]).map((ids, i) =>
    h(
      "span.hand",
      ids.map((id) => lessonCard(art, id)),
      completing[i] && lessonCard(art, completing[i], true),
    ),
  );
  const vars = { rows: rows.length, across: groups.length > 0 ? 3 : cards.length };
  return h("div.lesson-cards", { vars }, rows);
}
