// A finished race, table by table: the sets that were there, the one taken, and each player's habits.

import { picture, reasons, verdictCards } from "../cards/cards.js";
import { inSeconds, numeral, sentences } from "../language/formats.js";
import { _, pgettext } from "../language/language.js";
import { address, currentPage, replaceAddress, request } from "../transport.js";
import { button, changed, h } from "../ui/dom.js";
import { table } from "../ui/parts.js";
import { deadEnd, heading, page, show } from "../ui/screen.js";
import { announce } from "../ui/voice.js";

/** @param {number} seconds */
function brief(seconds) {
  const digits = seconds < 10 ? 1 : 0;
  return inSeconds(seconds, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** @type {(review: Review, move: Move) => string} */
function outcome({ players }, { seat, seconds, sets }) {
  if (seat !== null) {
    return _("{name} took one after {time}.", { name: players[seat], time: brief(seconds) });
  }
  return sets.length > 0 ? _("Nobody took one from this table.") : _("There was nothing to find.");
}

/** @param {Kind} kind */
const share = (kind) => kind.taken / kind.there;

/** The kind that was taken least often when it was there, if they differ. @param {Kind[]} kinds */
function mostOverlooked(kinds) {
  const seen = kinds.filter((kind) => kind.there > 0);
  const [least] = seen.sort((a, b) => share(a) - share(b) || b.there - a.there);
  return seen.some((kind) => share(kind) > share(least)) ? least : null;
}

/** @type {(review: Review, kinds: Kind[]) => Child} */
function practise({ game, drills }, kinds) {
  const kind = mostOverlooked(kinds)?.kind;
  const query = new URLSearchParams({ game, drill: "find", ...(kind && { kind: String(kind) }) });
  return drills && h("a.button", { href: address(`/practice?${query}`) }, _("Practice"));
}

/** @param {Kind[]} kinds */
function habits(kinds) {
  const seen = kinds.filter((kind) => kind.there > 0);
  const timed = seen.filter((kind) => kind.seconds !== null);
  const [fastest] = timed.sort((a, b) => Number(a.seconds) - Number(b.seconds));
  const overlooked = mostOverlooked(kinds);
  const titles = [_("Kind"), _("On the table"), pgettext("how many", "Taken"), _("Usual time")];
  const rows = seen.map((kind) => {
    const quickest = timed.length > 1 && kind === fastest && h("span.tag", _("Fastest"));
    const missed = kind === overlooked && h("span.tag", _("Most overlooked"));
    const time = kind.seconds === null ? "–" : brief(kind.seconds);
    return [
      [kind.label, " ", quickest, " ", missed],
      numeral(kind.there),
      numeral(kind.taken),
      time,
    ];
  });
  return table(titles, rows, { look: "habits" });
}

/**
 * @param {Art} art
 * @param {Move} move
 * @param {number} shown Which of its sets to light up.
 * @param {(index: number) => void} choose
 */
function tableThen(art, { table, sets, taken, links = [] }, shown, choose) {
  const lit = sets[shown]?.cards ?? [];
  const card = (/** @type {string | null} */ id) =>
    id ? picture(art, id, { class: lit.includes(id) && "lit" }) : h("span.gap");
  const untaken = taken === null ? _("On the table") : _("Also there");
  const choices = sets.map((set, i) =>
    button(
      [verdictCards(art, set, "small"), h("small", i === taken ? _("Taken") : untaken)],
      () => choose(i),
      { "aria-pressed": i === shown },
    ),
  );
  const vars = { across: Math.min(7, Math.max(4, Math.ceil(table.length / 3))) };
  /** @type {(label: string, ids: (string | null)[]) => Child} */
  const spread = (label, ids) =>
    h(
      "div.spread",
      { role: "group", "aria-label": label, vars, class: lit.length > 0 && "lighting" },
      ids.map(card),
    );
  return h(
    "div.columns",
    h(
      "div.stack.tight",
      links.length > 0 && [
        h("b", _("Last set")),
        spread(_("Last set"), links),
        h("b", _("The table")),
      ],
      spread(_("The table"), table),
    ),
    h("div.stack", h("div.sets.tiled", choices), sets[shown] && reasons(sets[shown])),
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

  const where = () => _("Table {number} of {total}", { number: step + 1, total: moves.length });
  /** @param {number} to */
  function go(to) {
    if (!moves[to]) return;
    step = to;
    shown = moves[step].taken ?? 0;
    const place = _("Table {number} of {total}.", { number: step + 1, total: moves.length });
    announce(sentences(place, outcome(review, moves[step])));
  }

  const stepper = () =>
    h(
      "section.panel.stack",
      h(
        "div.row.apart",
        h("div", h("h2", where()), h("p.soft", outcome(review, moves[step]))),
        h(
          "div.stepper.beside",
          { "data-repeats": true },
          button(_("Back"), () => go(step - 1), { disabled: step === 0 }),
          h("input", {
            type: "range",
            "aria-label": _("Table"),
            min: 1,
            max: moves.length,
            value: String(step + 1),
            oninput: changed((input) => go(input.valueAsNumber - 1)),
          }),
          button(_("Next"), () => go(step + 1), {
            class: "primary",
            disabled: step === moves.length - 1,
          }),
        ),
      ),
      tableThen(art, moves[step], shown, (index) => (shown = index)),
    );
  const title = _("Review of {title}", { title: review.title });
  return () =>
    page(
      { key: "review", title, corner: back },
      h("div.row", heading(title), review.hinted && h("span.tag", _("With hints"))),
      moves.length > 0 ? stepper() : h("p", _("This game ended before any cards were dealt.")),
      h(
        "div.columns",
        review.kinds.map(
          (kinds, seat) =>
            players[seat] !== "" &&
            kinds.some((kind) => kind.there > 0) &&
            h(
              "section.panel.stack",
              h("h2", _("What {name} found", { name: players[seat] })),
              habits(kinds),
              practise(review, kinds),
            ),
        ),
      ),
    );
}

/** @type {(code: string, round: string) => Promise<void>} */
export async function openReview(code, round) {
  replaceAddress("/review", { code, round: Number(round) });
  addEventListener("popstate", () => location.reload());
  const art = await request(`/api/rooms/${code}/games/${Number(round)}/art`);
  const back = h("a.button.quiet", { href: address(`/r/${code}`) }, _("Go to the room"));
  show(await reviewScreen(code, Number(round), art, back));
}

/** The address names no room, but the tab that first opened it knows which. */
export function reopenReview() {
  const { code, round } = currentPage().unseen ?? {};
  if (code) return openReview(code, round);
  deadEnd(
    _(
      "A review opens only in the browser that played the game. To share a game, use “Race this deal”.",
    ),
  );
}
