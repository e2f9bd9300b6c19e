// The teacher's screen, which is safe to project: the code, the groups, and the buttons that steer.

import { letPhonesJoin } from "../host.js";
import { spaced } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { qrCode } from "../room/lobby/invitation.js";
import { askFirst } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { link, problem } from "../ui/parts.js";
import { heading, page, show } from "../ui/screen.js";
import { followVisits, visitedTable } from "./group-table.js";
import { groups, mistakes, ranking } from "./overview.js";
import { pupilDialog } from "./pupil-dialog.js";
import { settings } from "./settings.js";
import { followSummary, openSummary, summary } from "./summary.js";
import { TaughtClass } from "./taught-class.js";

/** @param {TaughtClass} taught */
function invitation(taught) {
  const { code, invite, reachable } = taught.door;
  return h(
    "section.panel.class-invitation.centred",
    { "aria-label": _("Invite") },
    h("p.site", { dir: "ltr", translate: "no" }, new URL(invite).host),
    h("p.class-code.code", spaced(code)),
    taught.overview.locked && h("p.problem", _("The door is closed.")),
    qrCode(taught.path, taught.door),
    letPhonesJoin(reachable, async () => (taught.door = await taught.request("/door"))),
  );
}

/** Each button keeps its place, so a late second press finds the same one. @param {TaughtClass} taught */
function steering(taught) {
  const { phase, paused, round } = taught.overview;
  const start = (new_cards = false) => taught.send({ type: "start", new_cards, round });
  const end = () =>
    askFirst(_("End the round for every group?"), _("End the round"), () =>
      taught.send({ type: "end", round }),
    );
  const fresh = round > 0 && Boolean(taught.guide?.numbered.length);
  const disabled = taught.pupils.length === 0;
  const pause = () => taught.send({ type: "pause", on: !paused });
  const chief = { key: "start", class: "primary chief", disabled };
  return h(
    "div.row.steering",
    round > 0 && button(_("Summary"), () => openSummary(taught)),
    fresh && phase !== "playing" && button(_("Same cards again"), start, { disabled }),
    button(paused ? _("Play on") : _("Eyes to the front"), pause, { class: paused && "gold" }),
    phase === "playing"
      ? button(_("End the round"), end, { key: "end", class: "chief" })
      : button(round ? _("Next round") : _("Start"), () => start(fresh), chief),
  );
}

/** @param {TaughtClass} taught */
function top(taught) {
  const { title, round, phase } = taught.overview;
  const facts = [
    ngettext("{n} pupil", "{n} pupils", taught.pupils.length),
    round > 0 && phase !== "lobby" && _("Round {number}", { number: round }),
  ];
  return h(
    "div.row.apart.class-top",
    h("div", heading(title), h("p.soft", facts.filter(Boolean).join(" · "))),
    steering(taught),
  );
}

/** @param {TaughtClass} taught */
function corner(taught) {
  const { code, round } = taught.overview;
  const toggle = () => (taught.inviting = !taught.inviting);
  const chip = { class: "code-chip", "aria-expanded": taught.inviting };
  return h(
    "div.beside",
    link(_("Board"), `/board?room=${code}`, { target: "_blank", class: "button quiet" }),
    round > 0 && button([h("small", _("Invite")), h("b", spaced(code))], toggle, chip),
  );
}

/** @param {TaughtClass} taught */
function screen(taught) {
  const { overview, connected } = taught;
  if (taught.results) return summary(taught, taught.results);
  const inviting = overview.round === 0 || taught.inviting;
  const floor = inviting
    ? [invitation(taught), groups(taught)]
    : [groups(taught), h("div.panel.stack", mistakes(overview.missed), ranking(taught))];
  return page(
    { key: "class-screen", title: overview.title, corner: corner(taught) },
    h(
      "div.stack",
      top(taught),
      problem(connected ? taught.problems.top : _("The connection is lost. Reconnecting…")),
      visitedTable(taught) ?? h("div.class-floor.stack", { class: inviting && "inviting" }, floor),
      settings(taught),
    ),
    pupilDialog(taught),
  );
}

/** @type {(door: ClassDoor, token: string, overview: Overview) => void} */
export function teach(door, token, overview) {
  const taught = new TaughtClass(door, token, overview);
  followSummary(taught);
  followVisits(taught);
  show(() => h("div.teaching", screen(taught)));
}
