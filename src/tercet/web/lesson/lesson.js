// The one-minute lesson: a game's goal and rule, then its own claims, checked a feature at a time.

import { hand, loadGame, offeredCard, verdictCards } from "../cards/cards.js";
import {
  checkList,
  failing,
  featureOf,
  mark,
  resultPicture,
  valuePictures,
} from "../cards/checks.js";
import { onInksChange } from "../cards/inks.js";
import { listing, longListing, sentences } from "../language/formats.js";
import { _ } from "../language/language.js";
import { newRoom, suitsOne } from "../new-room.js";
import { preferences } from "../storage/memory.js";
import { hasServer } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { button, h } from "../ui/dom.js";
import { problem } from "../ui/parts.js";
import { failed, heading, page, redraw, show } from "../ui/screen.js";
import { settingsFold } from "../ui/settings.js";
import { say, sound } from "../ui/voice.js";

const look = () => (preferences.labels ? "worded" : "medium");

export class Lesson {
  step = 0;
  /** How many of this step's questions have been answered. */
  answered = 0;
  /** @type {string[]} The wrong answers given to this question. */
  tried = [];
  /** @type {HTMLElement | undefined} Where it is drawn. */
  element;

  /** @param {Game} game It is read at each drawing, so its words may be replaced. */
  constructor(game) {
    this.game = game;
  }

  /** @returns {(Verdict | Exercise)[]} */
  get steps() {
    const { examples, exercise } = this.game.guide;
    if (!exercise) return examples;
    return exercise.first ? [exercise, ...examples] : [...examples, exercise];
  }

  /** @type {(answer: string, right: boolean, why: string) => void} */
  #answer(answer, right, why) {
    this.tried = right ? [] : [...this.tried, answer];
    if (right) this.answered += 1;
    if (right) sound("pick");
    say(sentences(why, right && this.#prompt(this.steps[this.step])));
  }

  #next() {
    this.step += 1;
    this.answered = 0;
    redraw();
    this.element?.querySelector("h2")?.focus({ preventScroll: true });
    this.element?.querySelector(".lesson-step")?.scrollIntoView({ block: "nearest" });
    const step = this.steps[this.step];
    if (!step) return;
    const cards = ("pair" in step ? step.pair : step.cards).map((id) => this.game.art[id].label);
    say(sentences(_("The cards are: {cards}.", { cards: longListing(cards) }), this.#prompt(step)));
  }

  /** @param {Verdict | Exercise} step */
  #prompt(step) {
    if ("pair" in step) return this.answered ? _("That is the one.") : step.question;
    const check = step.checks[this.answered];
    if (!check) return step.summary;
    const feature = featureOf(this.game.guide, check.feature).label;
    return step.completing.length > 0
      ? _("Look only at {feature} on the dashed cards. What do you see?", { feature })
      : _("Look only at {feature}. What do you see?", { feature });
  }

  #nextButton() {
    const next = button(_("Next"), () => this.#next(), { class: "primary" });
    return h("div.answers", { key: "next" }, next);
  }

  /** @param {Verdict} verdict */
  #checking(verdict) {
    const { guide, art } = this.game;
    const check = verdict.checks[this.answered];
    const done = checkList(verdict.checks.slice(0, this.answered), guide);
    const rows = verdict.groups.length;
    const vars = { rows: rows || 1, across: rows ? 3 : verdict.cards.length };
    const shown = [
      h("div.lesson-cards.cloth", { vars }, verdictCards(art, verdict, look())),
      verdict.completing_note && h("small", verdict.completing_note),
      heading(this.#prompt(verdict), "h2"),
    ];
    if (!check) return [shown, this.#nextButton(), this.answered > 0 && done];
    const { draw, values, words } = featureOf(guide, check.feature);
    const seen = listing(check.values.map((value) => words[values.indexOf(value)] ?? value));
    const nudge =
      draw === "dot"
        ? _("Not quite. Count again.")
        : _("Not quite. The cards show {values}.", { values: seen });
    const threes = values.length === 3 && check.values.length === 3;
    const answers = Object.entries(guide.answers).map(([result, said]) => {
      const right = result === check.result;
      const answer = () => this.#answer(result, right, right ? check.text : nudge);
      const label = [threes && resultPicture(guide, result), h("span", said)];
      return button(label, answer, { disabled: this.tried.includes(result) });
    });
    // A deck with only some of the cards has no picture of those that complete its pairs.
    const unseen = verdict.groups.length > verdict.completing.length;
    return [
      shown,
      h("div.answers", { class: answers.length > 3 && "many" }, answers),
      (unseen || this.tried.length > 0) &&
        h(
          "p.nudge.beside",
          valuePictures(guide, check),
          this.tried.length > 0 && h("span.problem", nudge),
        ),
      this.answered > 0 && done,
    ];
  }

  /** @param {Exercise} exercise */
  #choosing(exercise) {
    const { guide, art } = this.game;
    const { pair, choices } = exercise;
    const cardOf = (/** @type {Verdict} */ { cards }) => cards[cards.length - 1];
    const offered = choices.map((choice) => {
      const id = cardOf(choice);
      const why = sentences(...failing(choice).map(({ text }) => text));
      const settled = this.answered > 0 ? choice.holds : this.tried.includes(id);
      const props = { worded: preferences.labels, disabled: this.answered > 0 || settled };
      const answer = () => this.#answer(id, choice.holds, why);
      return offeredCard(art, id, answer, props, settled && mark(choice.holds));
    });
    const right = this.answered > 0 && choices.find(({ holds }) => holds);
    const wrong = choices.find((choice) => cardOf(choice) === this.tried[this.tried.length - 1]);
    return [
      h("div.lesson-cards.cloth", hand(art, pair, look())),
      heading(this.#prompt(exercise), "h2"),
      h("div.lesson-cards.cloth", h("span.hand", offered)),
      right && [this.#nextButton(), checkList(right.checks, guide)],
      wrong && checkList(failing(wrong), guide),
    ];
  }

  /** @param {Child} onward What to offer at the end. */
  draw(onward) {
    const { goal, lesson_rule, rules } = this.game.guide;
    const { steps } = this;
    const step = steps[this.step];
    const mounted = (/** @type {HTMLElement} */ element) => (this.element = element);
    const frame = (/** @type {Child[]} */ ...content) =>
      h("div.lesson-steps.stack", { key: "lesson", "data-region": true, mounted }, ...content);
    if (!step) {
      const last = rules[rules.length - 1];
      return frame(heading(goal, "h2"), h("p", lesson_rule), h("p", last.text), onward);
    }
    const place = { number: this.step + 1, total: steps.length };
    return frame(
      // It stays throughout, so that the answers do not move from under a finger.
      h("p.goal", h("b", goal), " ", lesson_rule),
      h("small", _("Example {number} of {total}", place)),
      h(
        "div.lesson-step.stack",
        { key: this.step },
        "pair" in step ? this.#choosing(step) : this.#checking(step),
      ),
    );
  }
}

/** Why a room did not open. */
let refused = "";

/** The ways to begin, as the home page has them. @param {Game} game */
function waysToPlay({ guide }) {
  /** @type {(label: string, company: Parameters<typeof newRoom>[1], look?: string) => Child} */
  const way = (label, company, look) =>
    button(label, async () => (refused = await attempt(() => newRoom(guide, company))), {
      class: look,
    });
  const alone = suitsOne(guide);
  const friends = hasServer && way(_("With friends"), "friends");
  const together = way(_("On one screen"), "screen", alone ? "" : "primary");
  const ways = alone
    ? [way(_("Play alone"), "alone", "primary"), friends || together]
    : [together, friends];
  return [h("div.answers", ways), problem(refused)];
}

/** @param {string} id A game's. */
export async function openLesson(id) {
  const path = `/api/games/${encodeURIComponent(id)}`;
  const game = await loadGame(path);
  const lesson = new Lesson(game);
  onInksChange(async () => {
    Object.assign(game, await loadGame(path).catch(failed));
    redraw();
  });
  const title = _("{title} in a minute", { title: game.guide.title });
  show(() =>
    page(
      { key: "lesson", title },
      h("h1", title),
      h("div.panel", lesson.draw(waysToPlay(game))),
      settingsFold(),
    ),
  );
}
