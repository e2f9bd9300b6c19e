// The one-minute lesson: a few hands of three cards, checked one feature at a time.

/** @import {Game} from "../protocol.js" */
/** @import {Child} from "../dom.js" */
import { checkList, hand, loadGame } from "../cards.js";
import { button, h } from "../dom.js";
import { newRoom } from "../new-room.js";
import { failed, focusOn, heading, page, redraw, show } from "../screen.js";
import { announce, sound } from "../voice.js";
import { listing, RESULTS } from "../words.js";

export class Lesson {
  hand = 0;
  checked = 0;
  /** @type {string[]} The wrong answers given to this question. */
  tried = [];

  /** @param {Game} game */
  constructor({ guide, art }) {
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
      announce(`${check.text} ${this.prompt()}`);
    } else {
      this.tried.push(result);
      announce(this.nudge());
    }
    redraw();
  }

  next() {
    this.hand += 1;
    this.checked = 0;
    redraw();
    focusOn(".lesson-steps [data-home]");
    const cards = this.verdicts[this.hand]?.cards.map((id) => this.art[id].label);
    if (cards) announce(`The cards are: ${cards.join("; ")}.`);
  }

  prompt() {
    const verdict = this.verdicts[this.hand];
    const check = verdict.checks[this.checked];
    return check ? `Look only at ${check.feature}. What do you see?` : verdict.summary;
  }

  nudge() {
    const { values } = this.verdicts[this.hand].checks[this.checked];
    return `Not quite. The cards show ${listing(values)}.`;
  }

  /** @param {Child} onward What to offer at the end. */
  draw(onward) {
    const verdict = this.verdicts[this.hand];
    const frame = (/** @type {Child[]} */ ...content) =>
      h("div.lesson-steps.stack", { "data-region": true }, ...content);
    if (!verdict) {
      const moral = "Take one feature at a time. If any shows two and one, move on to other cards.";
      return frame(heading("That is all there is to it", "h2"), h("p", null, moral), onward);
    }
    const asking = this.checked < verdict.checks.length;
    const answers = Object.entries(RESULTS).map(([result, words]) =>
      button(words, () => this.answer(result), { disabled: this.tried.includes(result) }),
    );
    return frame(
      h("small", null, `Example ${this.hand + 1} of ${this.verdicts.length}`),
      hand(this.art, verdict.cards, "big"),
      heading(this.prompt(), "h2"),
      asking
        ? h("div.answers", null, answers)
        : h("p", null, [button("Next", () => this.next(), { class: "primary" })]),
      this.tried.length > 0 && h("p.problem", null, this.nudge()),
      this.checked > 0 && checkList(verdict.checks.slice(0, this.checked)),
    );
  }
}

/** @param {string} id A game's. */
export async function openLesson(id) {
  const game = await loadGame(`/api/games/${encodeURIComponent(id)}`);
  const lesson = new Lesson(game);
  const title = `${game.guide.title} in a minute`;
  const play = () => newRoom(game.guide).catch(failed);
  const onward = h("p", null, button(`Play ${game.guide.title}`, play, { class: "primary" }));
  show(() =>
    page({ key: "lesson", title }, h("h1", null, title), h("div.panel", null, lesson.draw(onward))),
  );
}
