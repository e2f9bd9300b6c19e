// The result of a scored game: who won or how long it took, the scores, and what was still there.

import { explanation, foldedVerdict } from "../../../cards/cards.js";
import { inSeconds, numeral, stopwatch } from "../../../language/formats.js";
/** @import {ScoredRoom as Room} from "../scored.js" */
/** @import {Outcome} from "../way.js" */
import { _ } from "../../../language/language.js";
import { chart, TIME_STEPS } from "../../../progress/charts.js";
import { markOf, rankOf, standing } from "../../../storage/history.js";
import { h } from "../../../ui/dom.js";
import { colourOf, playerTag } from "../../../ui/players.js";
import { panel, questions } from "../../frame.js";

/** @param {number} seconds */
const brief = (seconds) => (seconds >= 60 ? stopwatch(seconds) : inSeconds(seconds));

/** @param {Past} best */
const toBeat = (best) =>
  best.points === undefined
    ? _("Your best is {time}.", { time: markOf(best) })
    : _("Your best score is {score}.", { score: best.points });

/** @param {Room} room @returns {Outcome} */
export function alone(room) {
  const { lineup: seats, players, options, finished, seconds = 0, result, why } = room.view;
  const own = room.holds(seats[0]);
  const score = own
    ? _("Your score is {score}.", { score: Number(players[seats[0]].score) })
    : result;
  if (!finished) {
    return { seats, headline: why === "gave-up" ? _("Given up") : _("Ended early"), lead: [score] };
  }
  const { counts, repeat, best } = standing(room.code, room.view.round);
  const labels = room.view.timing?.labels.join(" · ");
  const mark = options.seconds ? { points: Number(players[seats[0]].score) } : { seconds };
  const timed = options.timed || options.seconds;
  const gain = best ? rankOf(best) - rankOf(mark) : 0;
  const faster = best
    ? _("A new best, by {time}!", { time: brief(gain) })
    : _("That is your best time.");
  const record = (!best || gain > 0) && (options.seconds ? _("That is your best score.") : faster);
  return {
    seats,
    headline: timed ? markOf(mark) : _("Well played!"),
    lead: [
      options.seconds ? _("Time is up.") : score,
      repeat && timed && _("You had seen these cards, so this time does not count."),
      room.view.interrupted && timed && _("The game was interrupted, so this time does not count."),
      best && !record && toBeat(best),
    ],
    record: counts && record && [h("p.record.gold", record), labels && h("small", labels)],
    flourish: true,
  };
}

/** @param {Room} room @returns {Outcome} */
export function amongRivals(room) {
  const { winners = [], result, finished, why } = room.view;
  const yours = winners.length === 1 && room.seats.length === 1 && room.holds(winners[0]);
  let headline = yours ? _("You win!") : _("{name} wins", { name: room.name(winners[0]) });
  if (winners.length > 1) headline = _("A draw");
  // Where nobody was ahead, giving up is all that there is to say.
  if (winners.length > 1 && why === "gave-up") {
    return { seats: winners, headline: _("Given up"), lead: [result] };
  }
  if (winners.length === 0 || why === "abandoned") headline = _("Ended early");
  // A draw with nothing taken has no figures to add to its headline.
  const said = headline === _("A draw") && result === _("It is a draw.");
  return {
    seats: winners,
    headline,
    lead: [
      why === "gave-up" && _("The game was given up."),
      why === "time" && _("Time is up."),
      !said && result,
    ],
    flourish: finished && winners.length === 1,
  };
}

/** Those who played this game, with the winners first and those who left it last. @param {Room} room */
function standings(room) {
  const { players, lineup, winners = [], departed = [] } = room.view;
  /** @param {number} seat */
  const score = (seat) => Number(players[seat].score ?? 0);
  /** @param {number} seat */
  const rank = (seat) => Number(winners.includes(seat)) - Number(departed.includes(seat));
  const most = Math.max(1, ...lineup.map(score));
  const ranked = [...lineup].sort((a, b) => rank(b) - rank(a) || score(b) - score(a));
  const rows = ranked.map((seat) => {
    const you = room.seats.length === 1 && room.holds(seat) && h("span.tag", _("You"));
    const left = departed.includes(seat) && h("span.tag", _("Left early"));
    const bar = {
      class: colourOf(players, seat),
      vars: { share: Math.max(0, score(seat)) / most },
    };
    return h(
      "li.meter",
      bar,
      h("span.row", playerTag(players, seat), you, left),
      h("b", score(seat)),
    );
  });
  return rows.length > 1 && panel(_("Scores"), h("ul.bare.standings.ledger", rows));
}

/** After a room's first game it would only repeat the result. @param {Room} room */
function tally({ view, players }) {
  const wins = (/** @type {number} */ seat) => view.players[seat].wins ?? 0;
  const seats = players.map(({ seat }) => seat).sort((a, b) => wins(b) - wins(a));
  if (view.round < 2 || !seats.some(wins)) return null;
  const rows = seats.map((seat) => h("li", playerTag(view.players, seat), h("b", wins(seat))));
  return panel(_("Games won"), h("ul.bare.row.tally.items", rows));
}

/** How long each of this player's sets took, and their mean. @param {Past["figures"]} figures */
function setTimes(figures) {
  if (!figures?.times || figures.sets < 2) return null;
  const points = figures.times.map((value, i) => ({
    label: numeral(i + 1),
    at: i / (figures.sets - 1),
    value,
  }));
  const look = { title: _("Time per set"), unit: _("Sets taken"), format: brief, bars: true };
  return chart({ ...look, points, steps: TIME_STEPS }, figures.seconds / figures.sets);
}

/** @param {Room} room */
export function scoredDetails(room) {
  const { view, art } = room;
  const { figures, seconds, practised } = standing(room.code, view.round);
  // Each game against nobody but computers may be in a new room, so the browser knows her first.
  const asked = practised && view.lineup.filter((seat) => !view.players[seat].bot).length === 1;
  const { missed = [], wrong_verdict: wrong } = view;
  const { title, verdicts } = room.way.finds();
  const finds = [...verdicts, wrong].map((verdict) => {
    if (!verdict) return null;
    const by = view.lineup.length > 1 ? playerTag(view.players, Number(verdict.seat)) : _("Why?");
    const failed = !verdict.holds && h("span.tag", _("Not {a_noun}", { noun: room.guide.noun }));
    return foldedVerdict(art, verdict, by, failed);
  });
  const still =
    missed.length === 1
      ? explanation(art, missed[0], room.guide)
      : missed.map((verdict) => foldedVerdict(art, verdict, _("Why?")));
  const first = [
    standings(room),
    tally(room),
    missed.length > 0 && panel(_("Still on the table"), still),
  ];
  const second = [
    seconds !== undefined && setTimes(figures),
    finds.some(Boolean) && panel(title, finds),
    !asked && questions(view),
  ];
  return [first, second].map((part) => part.some(Boolean) && h("div.stack", part));
}
