// Quick drills. A round arrives whole, with its answers, so nothing is asked between questions.

import { cardName, loadGame } from "../cards/cards.js";
import { longListing, sentences } from "../language/formats.js";
import { _, N_ } from "../language/language.js";
import { newRoom } from "../new-room.js";
import { kindsOf } from "../storage/history.js";
import { preferences } from "../storage/memory.js";
import { currentPage, replaceAddress, request } from "../transport.js";
import { button, h, handler } from "../ui/dom.js";
import { Loader } from "../ui/loader.js";
import { gameMenu, problem } from "../ui/parts.js";
import { deadEnd, focusOn, page, show } from "../ui/screen.js";
import { announce, sound } from "../ui/voice.js";
import { asking, deciding, ending, hasFigures } from "./drawing.js";
import { Round } from "./round.js";
import { habitsIn, keep } from "./tallies.js";

/** @type {Record<string, string>} */
const DRILLS = { judge: N_("Yes or no"), complete: N_("Complete"), find: N_("Find") };
const USUAL_DECK = "set81";
/** Nobody reads a question this fast: the press was meant for the last one. */
const SETTLING_MS = 250;

/** @typedef {{id: string, drill: string, game: Game, round: Round}} Session */

class Practice {
  /** @type {Session | null} */
  session = null;
  /** @type {Promise<Question[] | null> | null} The next round, fetched while the last is summed up. */
  coming = null;
  loader = new Loader();

  /** @param {PracticeDeck[]} decks @param {Listed | undefined} sprint @param {number | null} kind */
  constructor(decks, sprint, kind) {
    this.decks = decks;
    this.sprint = sprint;
    this.kind = kind;
  }

  /** @type {(id: string, drill: string, game: Game) => Promise<Question[]>} */
  questions(id, drill, game) {
    const played = hasFigures(game) ? kindsOf(game.guide.features.length) : [];
    const each = played.map(({ found, seconds, ...sum }) => ({
      ...sum,
      seconds: seconds / found || null,
    }));
    const habits = [habitsIn(`${id} ${drill}`), each];
    return request(`/api/practice/${encodeURIComponent(id)}`, { drill, habits, kind: this.kind });
  }

  /** Start a round. If that fails, what is on screen stays. @type {(id: string, drill: string) => Promise<void>} */
  start(id, drill) {
    const { session: old, coming } = this;
    this.coming = null;
    const ask = async () => {
      const game =
        old?.id === id ? old.game : await loadGame(`/api/games/${encodeURIComponent(id)}`);
      const ready = old?.id === id && old.drill === drill && (await coming);
      const questions = ready || (await this.questions(id, drill, game));
      return { id, drill, game, round: new Round(questions) };
    };
    /** @param {Session} session */
    const use = (session) => {
      this.session = session;
      const kind = this.kind ? `&kind=${this.kind}` : "";
      replaceAddress(`/practice?${new URLSearchParams({ game: id, drill })}${kind}`);
      this.tell();
    };
    return this.#load(ask, use);
  }

  /** @type {Loader["load"]} */
  #load = (ask, use) => this.loader.load(ask, use, ({ message }) => announce(message));

  /** Say what is up to a screen reader. @param {string} [first] */
  tell(first) {
    if (!this.session) return;
    const { art } = this.session.game;
    const { question, mistake } = this.session.round;
    if (!question) return announce(first ?? "");
    const labels = (/** @type {string[]} */ ids) => longListing(ids.map((id) => art[id].label));
    if (mistake) {
      const right = question.choices.length > 0 && question.verdicts.find(({ holds }) => holds);
      const texts = deciding(mistake).map(({ text }) => text);
      const correction = right && _("The answer is: {cards}.", { cards: labels(right.cards) });
      return announce(sentences(mistake.summary, ...texts, correction));
    }
    const { given } = question;
    const shown = given.length > 0 && _("The cards are: {cards}.", { cards: labels(given) });
    const choices = question.choices.map((id, i) => cardName(art, id, i + 1));
    const offered = choices.length > 0 && longListing(choices);
    announce(sentences(first, question.prompt, shown, offered));
  }

  /** @param {(round: Round) => Round["answers"][number] | void} move */
  act(move) {
    if (!this.session) return;
    const { id, drill, game, round } = this.session;
    if (!round.question || performance.now() - round.shownAt < SETTLING_MS) return;
    const { at } = round;
    const answer = move(round);
    if (answer && hasFigures(game)) keep(`${id} ${drill}`, answer);
    if (!round.question) this.coming = this.questions(id, drill, game).catch(() => null);
    if (!answer && at === round.at) return sound("pick");
    if (answer) sound(answer.right ? "mine" : "wrong");
    this.tell(answer?.right ? _("Correct.") : "");
    if (round.mistake) focusOn(".onward");
    else if (!answer || !round.question) focusOn("h2");
  }

  acts = {
    judge: (/** @type {boolean} */ holds) => this.act((round) => round.judge(holds)),
    choose: (/** @type {string} */ card) => this.act((round) => round.choose(card)),
    next: () => this.act((round) => round.next()),
  };

  /** Digits go by place, so that they work on any layout. @param {KeyboardEvent} event */
  onkeydown = ({ code, repeat, ctrlKey, altKey, metaKey, target }) => {
    const round = this.session?.round;
    const number = Number(code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1]);
    const elsewhere = ctrlKey || altKey || metaKey || target instanceof HTMLSelectElement;
    if (!round?.question || round.mistake || repeat || elsewhere) return;
    const { choices } = round.question;
    if (code === "Escape") round.chosen = [];
    else if (!preferences.shortcuts) return;
    else if (choices[number - 1]) this.acts.choose(choices[number - 1]);
    else if (choices.length === 0 && number <= 2) this.acts.judge(number === 1);
  };

  /** @param {Session} session */
  draw({ id, drill, game, round }) {
    const { sprint } = this;
    const drills = Object.entries(DRILLS).map(([name, label]) =>
      button(_(label), () => name === drill || this.start(id, name), {
        "aria-pressed": name === drill,
      }),
    );
    const deck = gameMenu(this.decks, id, (to) => this.start(to, drill));
    const race = () => sprint && this.#load(() => newRoom(sprint, "alone"));
    const again = () => this.start(id, drill);
    const kind = round.questions.find((question) => question.kind === this.kind)?.label;
    return page(
      { key: "practice", title: _("Practice"), corner: deck },
      h("h1.unseen", _("Practice")),
      h("div.answers.drills", { role: "group", "aria-label": _("Practice") }, drills),
      problem(this.loader.problem),
      kind && h("small", _("Extra practice: {kind}", { kind })),
      round.question
        ? asking(game, round, round.question, this.acts)
        : ending(game, round, button(_("Play again"), again, { class: "primary roomy onward" })),
      sprint && button(_("Play {title}", { title: sprint.title }), race, { class: "quiet" }),
    );
  }
}

export async function openPractice() {
  const { query } = currentPage();
  /** @type {[PracticeDeck[], Listed[]]} */
  const [decks, games] = await Promise.all([request("/api/practice"), request("/api/games")]);
  /** @param {string | null} id */
  const deckOf = (id) => decks.find((deck) => deck.games.includes(id ?? ""));
  const deck = deckOf(query.get("game")) ?? deckOf(USUAL_DECK) ?? decks[0];
  const drill = Object.keys(DRILLS).find((name) => name === query.get("drill")) ?? "judge";
  const kind = Number(query.get("kind")?.match(/^\d$/)) || null;
  const sprint = games.find(({ traits }) => traits.endless);
  const practice = new Practice(decks, sprint, kind);
  await practice.start(deck.id, drill);
  if (!practice.session) return deadEnd(practice.loader.problem);
  addEventListener("keydown", handler(practice.onkeydown));
  show(() => practice.session && practice.draw(practice.session));
}
