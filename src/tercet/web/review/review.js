// A finished race, table by table: the sets that were there, the one taken, and each player's habits.

/** @import {Child} from "../dom.js" */
/** @import {Art, Kind, Move, Review} from "../protocol.js" */
import { request } from "../api.js";
import { checkList, hand, picture } from "../cards.js";
import { button, changed, h } from "../dom.js";
import { heading, page, redraw, show } from "../screen.js";
import { announce } from "../voice.js";
import { capital } from "../words.js";

/** @param {number} seconds */
const brief = (seconds) => `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;

/** @type {(review: Review, move: Move) => string} */
function outcome({ players }, { seat, seconds, sets }) {
  if (seat !== null) return `${players[seat]} took one after ${brief(seconds)}.`;
  return sets.length > 0 ? "Nobody took one from this table." : "There was nothing to find.";
}

/** @param {Kind[]} kinds */
function habits(kinds) {
  const seen = kinds.filter((kind) => kind.there > 0);
  const timed = seen.filter((kind) => kind.seconds !== null);
  const [fastest] = timed.sort((a, b) => Number(a.seconds) - Number(b.seconds));
  const share = (/** @type {Kind} */ kind) => kind.taken / kind.there;
  const [overlooked] = [...seen].sort((a, b) => share(a) - share(b) || b.there - a.there);
  const uneven = seen.some((kind) => share(kind) > share(overlooked));
  const titles = ["Kind", "On the table", "Taken", "Usual time"];
  const rows = seen.map((kind) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        capital(kind.label),
        " ",
        timed.length > 1 && kind === fastest && h("span.tag", null, "Fastest"),
        " ",
        uneven && kind === overlooked && h("span.tag", null, "Most overlooked"),
      ),
      h("td", null, kind.there),
      h("td", null, kind.taken),
      h("td", null, kind.seconds === null ? "–" : brief(kind.seconds)),
    ),
  );
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  return h("table.habits", null, h("thead", null, h("tr", null, head)), h("tbody", null, rows));
}

/**
 * @param {Art} art
 * @param {Move} move
 * @param {number} shown Which of its sets to light up.
 * @param {(index: number) => void} choose
 */
function tableThen(art, { table, sets, taken }, shown, choose) {
  const lit = sets[shown]?.cards ?? [];
  const cards = table.map((id) =>
    id ? picture(art, id, { class: lit.includes(id) && "lit" }) : h("span.gap"),
  );
  const choices = sets.map((set, i) =>
    button(
      [hand(art, set.cards, "small"), h("small", null, i === taken ? "Taken" : "Also there")],
      () => choose(i),
      { "aria-pressed": i === shown },
    ),
  );
  const vars = { across: Math.min(7, Math.max(4, Math.ceil(table.length / 3))) };
  return h(
    "div.columns",
    null,
    h("div.spread", { role: "group", "aria-label": "The table", vars }, cards),
    h(
      "div.stack",
      null,
      h("div.sets", null, choices),
      sets[shown] && checkList(sets[shown].checks),
    ),
  );
}

/**
 * Load a review, and give what draws it.
 * @type {(code: string, round: number, art: Art, back: Child) => Promise<() => Child>}
 */
export async function reviewScreen(code, round, art, back) {
  /** @type {Review} */
  const review = await request(`/api/rooms/${code}/games/${round}/review`);
  const { moves, players } = review;
  let step = 0;
  let shown = moves[0]?.taken ?? 0;

  const where = () => `Table ${step + 1} of ${moves.length}`;
  /** @param {number} to */
  function go(to) {
    if (!moves[to]) return;
    step = to;
    shown = moves[step].taken ?? 0;
    announce(`${where()}. ${outcome(review, moves[step])}`);
    redraw();
  }
  /** @param {number} index */
  function choose(index) {
    shown = index;
    redraw();
  }

  const stepper = () =>
    h(
      "section.panel.stack",
      null,
      h(
        "div.row.apart",
        null,
        h("div", null, h("h2", null, where()), h("p.soft", null, outcome(review, moves[step]))),
        h(
          "div.stepper",
          null,
          button("Back", () => go(step - 1), { disabled: step === 0 }),
          h("input", {
            type: "range",
            "aria-label": "Table",
            min: 1,
            max: moves.length,
            value: String(step + 1),
            oninput: changed((input) => go(input.valueAsNumber - 1)),
          }),
          button("Next", () => go(step + 1), {
            class: "primary",
            disabled: step === moves.length - 1,
          }),
        ),
      ),
      tableThen(art, moves[step], shown, choose),
    );
  const title = `Review of ${review.title}`;
  return () =>
    page(
      { key: "review", title, corner: back },
      h("div.row", null, heading(title), review.hinted && h("span.tag", null, "With hints")),
      moves.length > 0 ? stepper() : h("p", null, "This game ended before any cards were dealt."),
      h(
        "div.columns",
        null,
        review.kinds.map(
          (kinds, seat) =>
            kinds.some((kind) => kind.there > 0) &&
            h(
              "section.panel.stack",
              null,
              h("h2", null, `What ${players[seat]} found`),
              habits(kinds),
            ),
        ),
      ),
    );
}

/** @type {(code: string, round: number) => Promise<void>} */
export async function openReview(code, round) {
  const art = await request(`/api/rooms/${code}/art`);
  const back = h("a.button.quiet", { href: `/r/${code}` }, "Go to the room");
  show(await reviewScreen(code, round, art, back));
}
