// The overview: each group's pupils and progress, the class's mistakes and, on request, a ranking.

/** @import {TaughtClass} from "./taught-class.js" */
import { mark } from "../cards/checks.js";
import { capital, minutes } from "../language/formats.js";
import { _ } from "../language/language.js";
import { button, h, tickBox } from "../ui/dom.js";
import { visitTable } from "./group-table.js";
import { editPupil } from "./pupil-dialog.js";

/** Past this many groups, each is drawn smaller. */
const FEW = 8;
/** Nobody is shown to be last. */
const PODIUM = 5;

/** @param {{number: number}} group */
export const groupName = ({ number }) => _("Group {number}", { number });

/** @param {{found: number, total: number | null}} group */
export const tally = ({ found, total }) =>
  total === null ? String(found) : _("{found} of {total}", { found, total });

/** @param {number} share From 0 to 1. */
const bar = (share) => h("span.meter", { "aria-hidden": true, vars: { share } });

/** @type {(taught: TaughtClass, group: Group) => Child} */
function tile(taught, group) {
  const { room, phase, players, stuck } = group;
  const begun = phase !== "lobby";
  // A group of one is a pupil, whose score is as personal as any other.
  const counted = begun && (players.length > 1 || (taught.ranking && taught.overview.scored));
  const pupils = players.map(({ id, name, present }) =>
    button(
      [h("bdi.name", { translate: "no" }, name), !present && h("small", _("Away"))],
      () => editPupil(taught, id),
      { key: id, class: ["pupil", !present && "away"], "data-pupil": id },
    ),
  );
  const opens = { class: "quiet", "data-room": room };
  const visit = button(groupName(group), () => visitTable(taught, room), opens);
  const skip = () => taught.send({ type: "skip", room, seen: group.seq });
  return h(
    "li.panel.class-group.upright",
    { key: room, class: stuck && "stuck" },
    h(
      "div.row.apart",
      h("h2", begun ? visit : groupName(group)),
      counted &&
        h("b.group-finds", h(group.total ? "span.unseen" : "small", _("Found"), " "), tally(group)),
    ),
    counted && bar(group.progress),
    h("div.pupils.row", pupils),
    group.shared && h("small", _("On one screen")),
    phase === "over" &&
      h("p.state.beside", group.gave_up ? _("Given up") : [mark(true, ""), _("Finished")]),
    stuck && h("p.state.beside", _("No find for {time}", { time: minutes(group.quiet_seconds) })),
    group.can_skip && button(_("Pass the turn"), skip),
  );
}

/** @param {TaughtClass} taught */
export function groups(taught) {
  const all = taught.overview.groups;
  if (all.length === 0) return h("p.cloth.nobody.centred", _("Pupils appear here as they join."));
  return h(
    "ul.bare.cloth.class-groups",
    { class: all.length > FEW && "many" },
    all.map((group) => tile(taught, group)),
  );
}

/** @param {MissedFeature[]} missed The commonest first. */
export function mistakes(missed) {
  const lines = missed
    .filter(({ count }) => count > 0)
    .map(({ feature, label, count }) =>
      h(
        "li",
        { key: feature, class: count === missed[0].count && "most" },
        h("span", capital(label)),
        h("b", count),
        bar(count / missed[0].count),
      ),
    );
  return h(
    "section.stack.tight.mistakes",
    h("h2", _("Mistakes")),
    lines.length > 0 ? h("ul.bare.ledger", lines) : h("p.soft", _("None so far.")),
  );
}

/** @param {TaughtClass} taught */
export const scoresBox = (taught) =>
  tickBox(_("Show pupils’ scores"), taught.ranking, (on) => {
    taught.ranking = on;
    taught.socket.renew();
  });

/** @param {TaughtClass} taught */
export function ranking(taught) {
  const { scored, ranking: ranked } = taught.overview;
  const leaders = (taught.ranking && ranked) || [];
  const lines = leaders
    .filter(({ place, score }) => place <= PODIUM && score > 0)
    .map(({ place, name, score }) =>
      h("li", h("span.soft", place), h("span.name.filling", h("bdi", name)), h("b", score)),
    );
  return (
    scored && h("div.leaders", scoresBox(taught), lines.length > 0 && h("ol.bare.items", lines))
  );
}
