// One round of a drill: the question that is up, and the answers so far.

/** Any longer, and the player has looked away. */
const MOST_SECONDS = 30;

export class Round {
  /** @type {{question: Question, right: boolean, seconds: number}[]} */
  answers = [];
  /** @type {string[]} */
  chosen = [];
  /** @type {Verdict | null} Of the mistake that is being explained. */
  mistake = null;
  at = 0;
  shownAt = performance.now();

  /** @param {Question[]} questions */
  constructor(questions) {
    this.questions = questions;
  }

  /** @returns {Question | undefined} */
  get question() {
    return this.questions[this.at];
  }

  /** Say whether the given cards match. @param {boolean} holds */
  judge(holds) {
    const [verdict] = this.questions[this.at].verdicts;
    return this.answer(verdict, verdict.holds === holds);
  }

  /** Choose a card, or put it back. The third makes an answer. @param {string} card */
  choose(card) {
    const { given, verdicts } = this.questions[this.at];
    const others = this.chosen.filter((id) => id !== card);
    this.chosen = others.length < this.chosen.length ? others : [...others, card];
    const named = [...given, ...this.chosen];
    const verdict = verdicts.find(({ cards }) => cards.every((id) => named.includes(id)));
    return verdict && this.answer(verdict, verdict.holds);
  }

  /** @type {(verdict: Verdict, right: boolean) => Round["answers"][number]} */
  answer(verdict, right) {
    const seconds = Math.min((performance.now() - this.shownAt) / 1000, MOST_SECONDS);
    const answer = { question: this.questions[this.at], right, seconds };
    this.answers.push(answer);
    if (right) this.next();
    else Object.assign(this, { mistake: verdict, shownAt: performance.now() });
    return answer;
  }

  next() {
    Object.assign(this, { at: this.at + 1, chosen: [], mistake: null, shownAt: performance.now() });
  }
}
