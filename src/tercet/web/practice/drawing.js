// Drawing a drill's question, the explanation of a mistake, and the end of a round.

/** @import {Round} from "./round.js" */
import { captioned, cardName, hand, offeredCard, picture } from "../cards/cards.js";
import { checkList, failing, mark } from "../cards/checks.js";
import { inSeconds, orDash } from "../language/formats.js";
import { _ } from "../language/language.js";
import { preferences } from "../storage/memory.js";
import { button, h } from "../ui/dom.js";
import { table } from "../ui/parts.js";
import { heading } from "../ui/screen.js";

/** @typedef {{judge: (holds: boolean) => void, choose: (card: string) => void, next: () => void}} Acts */

/** @param {number} key */
const keyHint = (key) => preferences.shortcuts && h("kbd", { "aria-hidden": true }, key);

/** A dot for each question, which becomes a tick or a cross. @param {Round} round */
function pips({ questions, answers, at }) {
  const label = _("Question {number} of {total}", { number: at + 1, total: questions.length });
  const dots = questions.map((_question, i) =>
    h("span.centred", { class: i === at && "now" }, answers[i] && mark(answers[i].right, "")),
  );
  return h("div.pips.row", { role: "img", "aria-label": label }, dots);
}

/** @type {(game: Game, round: Round, question: Question, acts: Acts) => Child} */
function cards({ art, guide }, { chosen, mistake }, { given, choices, verdicts }, acts) {
  const right = mistake && verdicts.find(({ holds }) => holds)?.cards;
  const worded = captioned(guide);
  const shown = given.map((id) => picture(art, id, { worded }));
  // A place keeps its button from one question to the next, and so keeps the focus.
  const offered = choices.map((id, i) => {
    const wrong = mistake && chosen.includes(id);
    const lit = right?.includes(id);
    const props = {
      worded,
      class: [lit && "lit", mistake && !lit && !wrong && "aside"],
      "aria-label": cardName(art, id, i + 1),
      "aria-pressed": given.length === 0 && !mistake ? chosen.includes(id) : null,
      disabled: Boolean(mistake),
    };
    const badge = mistake ? (lit || wrong) && mark(Boolean(lit), "") : keyHint(i + 1);
    return offeredCard(art, id, () => acts.choose(id), props, badge);
  });
  return h(
    "div.cloth.laid",
    { class: [offered.length > 0 && "offering", shown.length > 0 && "giving", worded && "worded"] },
    shown.length > 0 &&
      h(
        "div.given.row",
        shown,
        offered.length > 0 && h("span.blank.centred", { "aria-hidden": true }, "?"),
      ),
    offered.length > 0 &&
      h("div.choices.row", { role: "group", "aria-label": _("The table") }, offered),
  );
}

/** The checks that settle it: all of a match's, and otherwise those that fail. @param {Verdict} verdict */
export const deciding = (verdict) => (verdict.holds ? verdict.checks : failing(verdict));

/** @type {(game: Game, mistake: Verdict, judging: boolean) => Child} */
const why = ({ art, guide }, mistake, judging) =>
  h(
    "div.panel.stack.tight.why",
    h("div.row", !judging && hand(art, mistake.cards, "small"), h("b.filling", mistake.summary)),
    checkList(deciding(mistake), guide),
  );

/** @type {(game: Game, round: Round, question: Question, acts: Acts) => Child} */
export function asking(game, round, question, acts) {
  const { mistake } = round;
  const judging = question.choices.length === 0;
  return h(
    "section.stack.drill",
    { key: "drill", "data-region": true, class: mistake && "mistaken" },
    h("div.row.apart", heading(question.prompt, "h2"), pips(round)),
    cards(game, round, question, acts),
    mistake && why(game, mistake, judging),
    mistake && button(_("Next"), acts.next, { class: "primary roomy onward" }),
    !mistake &&
      judging &&
      h(
        "div.answers.roomy",
        button([mark(true, ""), _("Yes"), keyHint(1)], () => acts.judge(true)),
        button([mark(false, ""), _("No"), keyHint(2)], () => acts.judge(false)),
      ),
  );
}

/** @param {Round["answers"]} answers */
const tally = (answers) =>
  _("{count} of {total}", {
    count: answers.filter(({ right }) => right).length,
    total: answers.length,
  });

/** @param {Round["answers"]} answers */
function usualTime(answers) {
  const times = answers.filter(({ right }) => right).map(({ seconds }) => seconds);
  return orDash(times.sort((a, b) => a - b)[times.length >> 1], inSeconds);
}

/** @param {Round} round */
function byKind({ answers }) {
  const labels = [...new Set(answers.map(({ question }) => question.label))];
  const rows = labels.map((label) => {
    const these = answers.filter(({ question }) => question.label === label);
    return [label, tally(these), usualTime(these)];
  });
  return table([_("Kind"), _("Correct"), _("Usual time")], rows);
}

/** A game of turns has no personal figures. @param {Game} game */
export const hasFigures = (game) => game.guide.traits.scored;

/** @type {(game: Game, round: Round, ...onward: Child[]) => Child} */
export function ending(game, round, ...onward) {
  const headline = hasFigures(game) ? tally(round.answers) : _("Well played!");
  const content = [
    h("div.cloth.centred", heading(headline, "h2")),
    hasFigures(game) && byKind(round),
  ];
  return h("section.stack.round-over", { key: "over", "data-region": true }, content, onward);
}
