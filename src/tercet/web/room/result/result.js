// After a game: who won or how long it took, what to do next, and then the details.

import { dailyResult } from "../../daily-result.js";
import { dated, minutes, numeral, sentences } from "../../language/formats.js";
/** @import {Room} from "../session/room.js" */
import { _ } from "../../language/language.js";
import { standing } from "../../storage/history.js";
import { button, h } from "../../ui/dom.js";
import { emblem } from "../../ui/players.js";
import { heading } from "../../ui/screen.js";
import { problem, scrollingFrame } from "../frame.js";
import { listAsOpen } from "../lobby/invitation.js";
import { leaveButton, takeSeat } from "../lobby/seats.js";
import { comparison, raceButton, raceLink } from "./challenge.js";
import { circleDetails, raceDetails } from "./details.js";
import { changeGame, gameChoices, playAgain, rematchWishes, sameCardsAgain } from "./next-game.js";
import { openReview } from "./review.js";

/**
 * @typedef {object} Outcome
 * @property {readonly number[]} seats Whose emblems are shown.
 * @property {string} headline
 * @property {unknown[]} lead Sentences.
 * @property {unknown} [record] Words for a best time.
 * @property {boolean} [flourish]
 */

/** @param {number} seconds */
const margin = (seconds) =>
  seconds >= 60
    ? minutes(seconds)
    : _("{seconds} s", { seconds: numeral(Math.max(0.1, seconds), { maximumFractionDigits: 1 }) });

/** @param {Room} room @returns {Outcome} */
function alone(room) {
  const { lineup: seats, players, options, finished, seconds = 0, result, why } = room.view;
  const own = room.holds(seats[0]);
  const score = own
    ? _("Your score is {score}.", { score: Number(players[seats[0]].score) })
    : result;
  if (!finished) {
    return { seats, headline: why === "gave-up" ? _("Given up") : _("Ended early"), lead: [score] };
  }
  const { counts, repeat, best } = standing(room.code, room.view.round);
  const beaten = best !== undefined && seconds < best;
  const record = beaten
    ? _("A new best, by {time}!", { time: margin(best - seconds) })
    : best === undefined && _("That is your best time.");
  return {
    seats,
    headline: options.timed ? minutes(seconds) : _("Well played!"),
    lead: [
      score,
      repeat && options.timed && _("You had seen these cards, so this time does not count."),
      room.view.interrupted &&
        options.timed &&
        _("The game was interrupted, so this time does not count."),
      best !== undefined && !beaten && _("Your best is {time}.", { time: minutes(best) }),
    ],
    record: counts && record,
    flourish: true,
  };
}

/** @param {Room} room @returns {Outcome} */
function amongRivals(room) {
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
    lead: [why === "gave-up" && _("The game was given up."), !said && result],
    flourish: finished && winners.length === 1,
  };
}

/** @param {Room} room @returns {Outcome} */
function outcome(room) {
  const { lineup, result } = room.view;
  if (room.traits.scored) return lineup.length === 1 ? alone(room) : amongRivals(room);
  const headline = lineup.length > 1 ? _("Finished together") : _("Well played!");
  return { seats: lineup, headline, lead: [result] };
}

/** @param {Room} room */
function stage(room) {
  const { view, guide } = room;
  const { seats, headline, lead, record, flourish } = outcome(room);
  const labels = record ? (view.timing?.labels ?? []) : [];
  return h(
    "div.cloth.outcome",
    { class: [flourish && "flourish", headline.length < 10 && "brief"] },
    h("p", null, dated(guide.title, view.options.date)),
    h(
      "div.emblems",
      null,
      seats.map((seat) => emblem(view.players, seat)),
    ),
    heading(headline),
    Boolean(record) && h("p.record", null, String(record)),
    labels.length > 0 && h("small", null, labels.join(" · ")),
    h("p.lead", null, sentences(...lead, view.hinted && _("Hints were used."))),
  );
}

/** @param {Room} room */
function onward(room) {
  const { hosting, embedded, traits } = room;
  const reviewable = traits.scored && !embedded && !room.view.withheld;
  const lobby = () => room.asHost({ type: "lobby" });
  return h(
    "div.stack.afterwards",
    null,
    playAgain(room),
    !hosting && takeSeat(room),
    h(
      "div.row",
      null,
      reviewable && button(_("Review the game"), () => openReview(room)),
      raceButton(room),
      sameCardsAgain(room),
      changeGame(room),
    ),
    raceLink(room),
    gameChoices(room),
    h(
      "div.row",
      null,
      hosting && button(_("Change players or options"), lobby, { class: "quiet" }),
      leaveButton(room),
    ),
    room.view.listed && listAsOpen(room),
    rematchWishes(room),
    problem(room),
  );
}

/** @param {Room} room */
export function over(room) {
  if (room.ui.review?.round === room.view.round) return room.ui.review.draw();
  const shared = room.guide.daily && dailyResult(room.view.game, room.view.options.date);
  return scrollingFrame(
    room,
    "over",
    stage(room),
    shared && h("div.panel.to-share", null, shared),
    comparison(room),
    onward(room),
    h("div.columns", null, room.traits.scored ? raceDetails(room) : circleDetails(room)),
  );
}
