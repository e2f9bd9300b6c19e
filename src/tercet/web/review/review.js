// A finished race, table by table: the sets that were there, the one taken, and each player's habits.

import { picture, reasons, verdictCards } from "../cards/cards.js";
import { fullStop, inSeconds, numeral, orDash, sentences } from "../language/formats.js";
import { _, pgettext } from "../language/language.js";
import { currentPage, replaceAddress, request } from "../transport.js";
import { button, changed, h } from "../ui/dom.js";
import { link, table } from "../ui/parts.js";
import { deadEnd, heading, page, show } from "../ui/screen.js";
import { announce } from "../ui/voice.js";

/** @type {(review: Review, move: Move) => string} */
function outcome({ players }, { seat, seconds, sets }) {
  if (seat !== null) {
    return _("{name} took one after {time}.", { name: players[seat], time: inSeconds(seconds) });
  }
  return sets.length > 0 ? _("Nobody took one from this table.") : _("There was nothing to find.");
}

/** @param {Kind} kind */
const share = (kind) => kind.taken / kind.there;

/** The kind that was taken least often when it was there, if they differ. @param {Kind[]} seen */
function mostOverlooked(seen) {
  const [least] = [...seen].sort((a, b) => share(a) - share(b) || b.there - a.there);
  return seen.some((kind) => share(kind) > share(least)) ? least : null;
}

/** What one player found, and the drill that would help. @type {(review: Review, kinds: Kind[], name: string) => Child} */
function habits({ game, drills }, kinds, name) {
  const seen = kinds.filter((kind) => kind.there > 0);
  if (!name || seen.length === 0) return null;
  const timed = seen.filter((kind) => kind.seconds !== null);
  const [fastest] = timed.sort((a, b) => Number(a.seconds) - Number(b.seconds));
  const overlooked = mostOverlooked(seen);
  const titles = [_("Kind"), _("Chances"), pgettext("how many", "Taken"), _("Usual time")];
  const rows = seen.map((kind) => {
    const quickest = timed.length > 1 && kind === fastest && h("span.tag", _("Fastest"));
    const missed = kind === overlooked && h("span.tag", _("Most overlooked"));
    const label = [kind.label, " ", quickest, " ", missed];
    return [label, numeral(kind.there), numeral(kind.taken), orDash(kind.seconds, inSeconds)];
  });
  const query = new URLSearchParams({ game, drill: "find" });
  if (overlooked) query.set("kind", String(overlooked.kind));
  return h(
    "section.panel.stack",
    h("h2", _("What {name} found", { name })),
    table(titles, rows, { look: "habits" }),
    drills && link(_("Practice"), `/practice?${query}`, { class: "button" }),
  );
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
    id ? picture(art, id, { class: lit.includes(id) && "lit" }) : h("span");
  const untaken = taken === null ? _("On the table") : _("Also there");
  const choices = sets.map((set, i) => {
    const label = [verdictCards(art, set, "small"), h("small", i === taken ? _("Taken") : untaken)];
    return button(label, () => choose(i), { "aria-pressed": i === shown });
  });
  const vars = { across: Math.min(7, Math.max(4, Math.ceil(table.length / 3))) };
  /** They need names only where there are two. @type {(label: string, ids: (string | null)[]) => Child} */
  const spread = (label, ids) => [
    links.length > 0 && h("b", label),
    h("div.spread", { role: "group", vars, "aria-label": label }, ids.map(card)),
  ];
  const carried = links.length > 0 && spread(_("Last set"), links);
  return h(
    "div.columns",
    h("div.stack.tight", carried, spread(_("The table"), table)),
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
    announce(sentences(fullStop(where()), outcome(review, moves[step])));
  }

  function stepper() {
    const oninput = changed((input) => go(input.valueAsNumber - 1));
    const range = { type: "range", min: 1, max: moves.length, value: String(step + 1) };
    const controls = h(
      "div.stepper.beside",
      { "data-repeats": true },
      button(_("Previous"), () => go(step - 1), { disabled: step === 0 }),
      h("input", { ...range, "aria-label": _("Table"), oninput }),
      button(_("Next"), () => go(step + 1), { class: "primary", disabled: !moves[step + 1] }),
    );
    const story = h("div", h("h2", where()), h("p.soft", outcome(review, moves[step])));
    const then = tableThen(art, moves[step], shown, (index) => (shown = index));
    return h("section.panel.stack", h("div.row.apart", story, controls), then);
  }
  const found = review.kinds.map((kinds, seat) => habits(review, kinds, players[seat]));
  const title = _("Review of {title}", { title: review.title });
  return () =>
    page(
      { key: "review", title, corner: back },
      h("div.row", heading(title), review.hinted && h("span.tag", _("With hints"))),
      moves.length > 0 ? stepper() : h("p", _("This game ended before any cards were dealt.")),
      h("div.columns", found),
    );
}

/** @type {(code: string, round: string) => Promise<void>} */
export async function openReview(code, round) {
  replaceAddress("/review", { code, round: Number(round) });
  addEventListener("popstate", () => location.reload());
  const art = await request(`/api/rooms/${code}/games/${Number(round)}/art`);
  const back = link(_("Go to the room"), `/r/${code}`, { class: "button quiet" });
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
