// The one-minute lesson: a few hands of cards, checked one feature at a time.

/** @import {Game} from "../protocol.js" */
/** @import {Child} from "../dom.js" */
import { checkList, checkValues, featureOf, loadGame, verdictCards } from "../cards.js";
import { button, h } from "../dom.js";
import { _ } from "../language.js";
import { newRoom } from "../new-room.js";
import { failed, heading, page, redraw, show } from "../screen.js";
import { announce, sound } from "../voice.js";
import { listing, longListing, sentences } from "../words.js";

export class Lesson {
  hand = 0;
  checked = 0;
  /** @type {string[]} The wrong answers given to this question. */
  tried = [];
  /** @type {HTMLElement | undefined} Where it is drawn. */
  element;

  /**
   * @param {Game} game
   * @param {() => void} onchange Draws whatever holds the lesson again.
   */
  constructor({ guide, art }, onchange = redraw) {
    this.guide = guide;
    this.onchange = onchange;
    this.verdicts = guide.lesson;
    this.art = art;
  }

  /** @param {string} result */
  answer(result) {
    const verdict = this.verdicts[this.hand];
    const check = verdict.checks[this.checked];
    if (result === check.result) {
      this.checked += 1;
      this.tried = [];
      sound("pick");
      announce(sentences(check.text, this.prompt()));
    } else {
      this.tried.push(result);
      announce(this.nudge());
    }
    this.onchange();
  }

  next() {
    this.hand += 1;
    this.checked = 0;
    this.onchange();
    this.element?.querySelector("h2")?.focus();
    const cards = this.verdicts[this.hand]?.cards.map((id) => this.art[id].label);
    if (cards) announce(_("The cards are: {cards}.", { cards: longListing(cards) }));
  }

  prompt() {
    const verdict = this.verdicts[this.hand];
    const check = verdict.checks[this.checked];
    if (!check) return verdict.summary;
    const feature = featureOf(this.guide, check.feature).label;
    return _("Look only at {feature}. What do you see?", { feature });
  }

  nudge() {
    const values = checkValues(this.guide, this.verdicts[this.hand].checks[this.checked]);
    return _("Not quite. The cards show {values}.", { values: listing(values) });
  }

  /** @param {Child} onward What to offer at the end. */
  draw(onward) {
    const verdict = this.verdicts[this.hand];
    const mounted = (/** @type {HTMLElement} */ element) => {
      this.element = element;
    };
    const frame = (/** @type {Child[]} */ ...content) =>
      h("div.lesson-steps.stack", { key: "lesson", "data-region": true, mounted }, ...content);
    if (!verdict) {
      const moral =
        this.guide.lesson_rule ||
        _("Take one feature at a time. If any shows two and one, move on to other cards.");
      return frame(heading(_("That is all there is to it"), "h2"), h("p", null, moral), onward);
    }
    const asking = this.checked < verdict.checks.length;
    const answers = Object.entries(this.guide.answers).map(([result, words]) =>
      button(words, () => this.answer(result), { disabled: this.tried.includes(result) }),
    );
    return frame(
      h(
        "small",
        null,
        _("Example {number} of {total}", { number: this.hand + 1, total: this.verdicts.length }),
      ),
      this.hand === 0 && this.guide.lesson_rule && h("p", null, this.guide.lesson_rule),
      verdictCards(this.art, verdict, verdict.groups.length > 0 ? "medium" : "big"),
      verdict.completing_note && h("small", null, verdict.completing_note),
      heading(this.prompt(), "h2"),
      asking
        ? h("div.answers", { class: answers.length === 4 && "four" }, answers)
        : h("p", null, [button(_("Next"), () => this.next(), { class: "primary" })]),
      this.tried.length > 0 && h("p.problem", null, this.nudge()),
      this.checked > 0 && checkList(verdict.checks.slice(0, this.checked)),
    );
  }
}

/** @param {string} id A game's. */
export async function openLesson(id) {
  const game = await loadGame(`/api/games/${encodeURIComponent(id)}`);
  const lesson = new Lesson(game);
  const title = _("{title} in a minute", { title: game.guide.title });
  const play = () => newRoom(game.guide).catch(failed);
  const onward = h(
    "p",
    null,
    button(_("Play {title}", { title: game.guide.title }), play, { class: "primary" }),
  );
  show(() =>
    page({ key: "lesson", title }, h("h1", null, title), h("div.panel", null, lesson.draw(onward))),
  );
}
