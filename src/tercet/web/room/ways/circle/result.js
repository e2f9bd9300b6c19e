// Beneath a circle's result: the group's list, the cards, and the key beside them.

import { explanation, foldedVerdict, picture } from "../../../cards/cards.js";
import { mark } from "../../../cards/checks.js";
import { dashed, fullStop, listing, sentences } from "../../../language/formats.js";
import { _, N_ } from "../../../language/language.js";
import { preferences } from "../../../storage/memory.js";
import { button, h } from "../../../ui/dom.js";
import { speak } from "../../../ui/voice.js";
import { panel, questions } from "../../frame.js";
import { groupList } from "./panel.js";

/** @type {Record<string, string>} */
const STATUSES = {
  found: N_("On your list"),
  "wrongly-declined": N_("Turned down, but it holds"),
  "wrongly-accepted": N_("On your list, but it fails"),
};

/** What was not found gets no remark. @param {string} status */
const statusWords = (status) => (status in STATUSES ? _(STATUSES[status]) : "");

/** @param {Game & {view: CircleView}} game */
export function circleDetails({ view, art, guide }) {
  const cards = view.table.map((id, i) => id && picture(art, id, {}, i + 1));
  const { comparison = [] } = view;
  const said = comparison.flatMap(({ numbers, status }) => [listing(numbers), statusWords(status)]);
  const readKey = button(_("Read the key aloud"), () =>
    speak(sentences(...said.filter(Boolean).map(fullStop))),
  );
  const key = comparison.map(({ numbers, status, verdict }) =>
    foldedVerdict(
      art,
      verdict,
      h("span.numbers", dashed(numbers)),
      h("small", statusWords(status)),
      status === "found" && mark(true, ""),
      status === "wrongly-accepted" && mark(false, ""),
    ),
  );
  return [
    h(
      "div.stack",
      h("section.panel.stack", groupList(view.found)),
      view.verdict?.holds === false &&
        panel(_("The last proposal"), explanation(art, view.verdict, guide)),
      h("div.cloth.spread.captioned", { role: "group", "aria-label": _("The table") }, cards),
      questions(view),
    ),
    !view.withheld && panel(_("The key"), preferences.speak && h("p", readKey), h("div.key", key)),
  ];
}
