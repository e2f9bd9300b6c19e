// The teacher's settings: the game, its options, the groups and the door, and the class's own link.

import { _ } from "../language/language.js";
import { dateFor } from "../new-room.js";
import { goTo } from "../transport.js";
import { copyText, justCopied } from "../ui/clipboard.js";
import { askFirst } from "../ui/dialog.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { button, h, tickBox, wording } from "../ui/dom.js";
import { gameMenu, link, problem } from "../ui/parts.js";
import { announce } from "../ui/voice.js";
import { spreadsheetButton, summaryButton } from "./summary.js";

/** The class's door decides this. */
const NOT_FOR_A_CLASS = ["late_join"];
const SIZES = [1, 2, 3, 4, 5, 6];

/** @param {TaughtClass} taught */
function betweenRounds(taught) {
  const { overview, games, guide } = taught;
  /** @param {string} game */
  function chooseGame(game) {
    const date = games.filter(({ id }) => id === game).map(dateFor)[0];
    return taught.send({ type: "game", game, options: { date } });
  }
  /** @param {number} group_size */
  const reshuffle = (group_size) => taught.send({ type: "reshuffle", group_size });
  const choices = guide?.choices.filter(({ name }) => !NOT_FOR_A_CLASS.includes(name));
  const sizes = SIZES.map((size) =>
    button(size, () => size === overview.group_size || reshuffle(size), {
      "aria-pressed": size === overview.group_size,
    }),
  );
  const disabled = taught.pupils.length < 2;
  return h(
    "div.columns",
    h(
      "div.panel.stack.tight",
      h("label.choice.amount", h("h2", _("Game")), gameMenu(games, overview.game, chooseGame)),
      choices && taught.options.agreement(choices, overview.options, true),
    ),
    h(
      "div.panel.stack.tight",
      h(
        "div.choice.amount",
        h("h2", { id: "sizes" }, _("Pupils in a group")),
        button(_("Reshuffle"), () => reshuffle(overview.group_size), { disabled, class: "quiet" }),
      ),
      h("div.answers", { role: "group", "aria-labelledby": "sizes" }, sizes),
      tickBox(_("The same deal for every group"), overview.same_deal, (same_deal) =>
        taught.send({ type: "game", same_deal }),
      ),
    ),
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
async function remove(taught) {
  await taught.request("", undefined, "DELETE");
  taught.forget();
  goTo("/class");
}

/** @param {TaughtClass} taught */
export function settings(taught) {
  const { code, round, phase, locked } = taught.overview;
  const ask = () =>
    askFirst(_("Delete this class, with its names and results?"), _("Delete"), () =>
      taught.attempt(() => remove(taught)),
    );
  const own = `${taught.door.invite}#teacher=${taught.token}`;
  const label = justCopied(own) ? _("Copied") : _("Copy the private link");
  const door = wording(_("Close the door"), _("Nobody else can take a seat."));
  const help = _("It opens this screen on any device. Keep it from pupils.");
  return h(
    "section.stack.class-set-up",
    { "aria-label": _("Game and groups"), onclick: () => (taught.pressed = "settings") },
    phase !== "playing" && betweenRounds(taught),
    taught.pressed === "settings" && problem(taught.problem),
    h(
      "div.panel.row.apart",
      tickBox(door, locked, (on) => taught.send({ type: "lock", on })),
      h(
        "div.row",
        button(label, () => copyUnseen(own)),
        h("small", help),
      ),
    ),
    h(
      "div.row",
      round > 0 && [summaryButton(taught), spreadsheetButton(taught)],
      link(_("Join as a pupil"), `/c/${code}?pupil=1`, { target: "_blank", class: "button" }),
      button(_("Delete the class"), ask, { class: "quiet" }),
    ),
  );
}
