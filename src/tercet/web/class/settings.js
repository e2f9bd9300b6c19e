// The teacher's settings: the game, its options, the groups and the door, and the class's own link.

import { _ } from "../language/language.js";
import { dateFor } from "../new-room.js";
import { copyText, justCopied } from "../ui/clipboard.js";
import { askFirst } from "../ui/dialog.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { button, h, tickBox, wording } from "../ui/dom.js";
import { gameMenu, link, problem } from "../ui/parts.js";
import { announce } from "../ui/voice.js";

/** The class's door decides this. */
const NOT_FOR_A_CLASS = ["late_join"];
const SIZES = [1, 2, 3, 4, 5, 6];

/** @param {TaughtClass} taught */
function gamePanel(taught) {
  const { overview, games, guide } = taught;
  /** @param {string} game */
  function choose(game) {
    const date = games.filter(({ id }) => id === game).map(dateFor)[0];
    return taught.send({ type: "game", game, options: { date } }, "game");
  }
  const choices = guide?.choices.filter(({ name }) => !NOT_FOR_A_CLASS.includes(name));
  return h(
    "div.panel.stack.tight",
    h("label.choice.amount", h("h2", _("Game")), gameMenu(games, overview.game, choose)),
    problem(taught.problems.game),
    choices && taught.options.agreement(choices, overview.options, true),
  );
}

/** @param {TaughtClass} taught */
function groupsPanel(taught) {
  const { group_size: size, same_deal } = taught.overview;
  const reshuffle = (group_size = size) => taught.send({ type: "reshuffle", group_size }, "groups");
  const sizes = SIZES.map((n) =>
    button(n, () => n === size || reshuffle(n), { "aria-pressed": n === size }),
  );
  return h(
    "div.panel.stack.tight",
    h(
      "div.choice.amount",
      h("h2", { id: "sizes" }, _("Pupils in a group")),
      button(_("Reshuffle"), reshuffle, { disabled: taught.pupils.length < 2, class: "quiet" }),
    ),
    h("div.answers", { role: "group", "aria-labelledby": "sizes" }, sizes),
    tickBox(_("The same deal for every group"), same_deal, (same_deal) =>
      taught.send({ type: "game", same_deal }, "groups"),
    ),
    problem(taught.problems.groups),
  );
}

/** The link is never drawn, since the screen may be on the wall. @param {string} link */
async function copyUnseen(link) {
  const holder = document.body.appendChild(document.createElement("p"));
  Object.assign(holder, { className: "unseen", textContent: link });
  if (await copyText(link, holder)) announce(_("The link is copied."));
  holder.remove();
}

/** @param {TaughtClass} taught */
function doorPanel(taught) {
  const { code, locked } = taught.overview;
  const remove = () => taught.request("", undefined, "DELETE").then(() => taught.deleted());
  const question = _("Delete this class, with its names and results?");
  const ask = () => askFirst(question, _("Delete"), () => taught.attempt(remove, "door"));
  const own = `${taught.door.invite}#teacher=${taught.token}`;
  const label = justCopied(own) ? _("Copied") : _("Copy the private link");
  const door = wording(_("Close the door"), _("Nobody else can take a seat."));
  const help = h("small", _("It opens this screen on any device. Keep it from pupils."));
  const joining = { target: "_blank", class: "button quiet" };
  return h(
    "div.panel.row.apart",
    tickBox(door, locked, (on) => taught.send({ type: "lock", on }, "door")),
    h(
      "div.beside",
      button(label, () => copyUnseen(own)),
      help,
    ),
    h(
      "div.row",
      link(_("Join as a pupil"), `/c/${code}?pupil=1`, joining),
      button(_("Delete the class"), ask, { class: "quiet" }),
    ),
    problem(taught.problems.door),
  );
}

/** @param {TaughtClass} taught */
export const settings = (taught) =>
  h(
    "section.row.class-set-up",
    { "aria-label": _("Game and groups") },
    taught.overview.phase !== "playing" && [gamePanel(taught), groupsPanel(taught)],
    doorPanel(taught),
  );
