// The teacher's screen, which is safe to project: the code, the groups, and the buttons that steer.

import { letPhonesJoin } from "../host.js";
import { spaced } from "../language/formats.js";
import { _, ngettext } from "../language/language.js";
import { address } from "../transport.js";
import { askFirst } from "../ui/dialog.js";
/** @import {ClassDoor, Overview} from "../protocol.js" */
import { button, h } from "../ui/dom.js";
import { deadEnd, heading, page, redraw, show } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { groups, mistakes, ranking } from "./overview.js";
import { pupilDialog } from "./pupil-dialog.js";
import { keeping } from "./link-and-delete.js";
import { setUp } from "./settings.js";
import { forgetClass } from "./known-classes.js";
import { followSummary, openSummary, summary } from "./summary.js";
import { Teaching } from "./taught-class.js";
import { followVisits, leaveTable, visitedTable } from "./group-table.js";

/** @param {Teaching} teaching */
function invitation(teaching) {
  const { code, invite, reachable } = teaching.door;
  const qr = address(`${teaching.path}/qr.svg?for=${encodeURIComponent(invite)}`);
  return h(
    "section.panel.class-invitation",
    { "aria-label": _("Invite") },
    h("p.site", { dir: "ltr", translate: "no" }, new URL(invite).host),
    h("p.class-code", { dir: "ltr" }, spaced(code)),
    teaching.overview.locked && h("p.problem", null, _("The door is closed.")),
    reachable && h("img", { src: qr, key: invite, alt: _("QR code of the link") }),
    letPhonesJoin(reachable, () => teaching.refreshDoor()),
  );
}

/** Each button keeps its place, so a late second press finds the same one. @param {Teaching} teaching */
function steering(teaching) {
  const { phase, paused, round } = teaching.overview;
  const start = (new_cards = false) => teaching.send({ type: "start", new_cards, round });
  const end = () =>
    askFirst(_("End the round for every group?"), _("End the round"), () =>
      teaching.send({ type: "end", round }),
    );
  const fresh = round > 0 && Boolean(teaching.guide?.numbered.length);
  const disabled = teaching.pupils.length === 0;
  const pause = () => teaching.send({ type: "pause", on: !paused });
  return h(
    "div.row.steering",
    null,
    round > 0 && phase !== "playing" && button(_("Summary"), () => openSummary(teaching)),
    fresh && phase !== "playing" && button(_("Same cards again"), start, { disabled }),
    button(paused ? _("Play on") : _("Eyes to the front"), pause, { class: paused && "held" }),
    phase === "playing"
      ? button(_("End the round"), end, { key: "end", class: "chief" })
      : button(round ? _("Next round") : _("Start"), () => start(fresh), {
          key: "start",
          class: "primary chief",
          disabled,
        }),
  );
}

/** @param {Teaching} teaching */
function top(teaching) {
  const { title, round, phase } = teaching.overview;
  const facts = [
    ngettext("{n} pupil", "{n} pupils", teaching.pupils.length),
    round > 0 && phase !== "lobby" && _("Round {number}", { number: round }),
  ];
  return h(
    "div.row.apart.class-top",
    null,
    h("div", null, heading(title), h("p.soft", null, facts.filter(Boolean).join(" · "))),
    steering(teaching),
  );
}

/** @param {Teaching} teaching */
function corner(teaching) {
  const { code, round } = teaching.overview;
  const toggle = () => {
    teaching.inviting = !teaching.inviting;
    redraw();
  };
  const board = { href: address(`/board?room=${code}`), target: "_blank" };
  return h(
    "div.row",
    null,
    h("a.button.quiet", board, _("Board")),
    round > 0 &&
      button([h("small", null, _("Invite")), h("b", { dir: "ltr" }, spaced(code))], toggle, {
        class: "code-chip",
        "aria-expanded": teaching.inviting,
      }),
  );
}

/** @param {Teaching} teaching */
function screen(teaching) {
  const { overview, connected, problem } = teaching;
  if (teaching.results) return summary(teaching, teaching.results);
  const inviting = overview.round === 0 || teaching.inviting;
  const trouble = connected ? problem : _("The connection is lost. Reconnecting…");
  const beside = inviting
    ? invitation(teaching)
    : h("div.stack", null, mistakes(overview.missed), ranking(teaching));
  return page(
    { key: "class-screen", title: overview.title, corner: corner(teaching) },
    top(teaching),
    trouble && teaching.pupil === null && h("p.problem", null, trouble),
    visitedTable(teaching) ??
      h("div.class-floor", { class: inviting && "inviting" }, beside, groups(teaching)),
    h("div.columns", null, setUp(teaching), keeping(teaching)),
    pupilDialog(teaching),
  );
}

/** @type {(door: ClassDoor, token: string, overview: Overview) => void} */
export function teach(door, token, overview) {
  const teaching = new Teaching(door, token, overview);
  teaching.onchange = (before) => {
    const { round, phase, groups } = teaching.overview;
    if (round !== before.round) {
      teaching.inviting = false;
      if (teaching.visit) teaching.visit.whole = false;
    }
    if (phase === "over" && before.phase === "playing") announce(_("Every group has finished."));
    if (!groups.some(({ room }) => room === teaching.visit?.code)) leaveTable(teaching);
    if (!teaching.pupils.some(({ id }) => id === teaching.pupil)) teaching.pupil = null;
  };
  teaching.onlost = (message) => {
    leaveTable(teaching);
    forgetClass(door.code);
    deadEnd(message);
  };
  followSummary(teaching);
  followVisits(teaching);
  teaching.socket.open();
  show(() => h("div.teaching", null, screen(teaching)));
}
