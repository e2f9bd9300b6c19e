// The teacher's settings: the game, its options, the groups and the door, and the class's own link.

import { _ } from "../language/language.js";
import { dateFor } from "../new-room.js";
import { address, goTo } from "../transport.js";
import { copyText, justCopied } from "../ui/clipboard.js";
import { askFirst } from "../ui/dialog.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { button, h, tickBox, wording } from "../ui/dom.js";
import { gameMenu } from "../ui/parts.js";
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
  return [
    h("label.choice.amount", _("Game"), gameMenu(games, overview.game, chooseGame)),
    choices && taught.options.agreement(choices, overview.options, true),
    h(
      "fieldset",
      h("legend", _("Pupils in a group")),
      h(
        "div.row",
        SIZES.map((size) =>
          button(size, () => size === overview.group_size || reshuffle(size), {
            "aria-pressed": size === overview.group_size,
          }),
        ),
        button(_("Reshuffle"), () => reshuffle(overview.group_size), {
          disabled: taught.pupils.length < 2,
        }),
      ),
    ),
    tickBox(_("The same deal for every group"), overview.same_deal, (same_deal) =>
      taught.send({ type: "game", same_deal }),
    ),
  ];
}

/** @param {TaughtClass} taught */
export function settings(taught) {
  const { phase, locked } = taught.overview;
  const door = wording(_("Close the door"), _("Nobody else can take a seat."));
  return h(
    "section.panel.stack.class-set-up",
    h("h2", _("Game and groups")),
    phase === "playing"
      ? h("p.soft", _("You can change these between rounds."))
      : betweenRounds(taught),
    tickBox(door, locked, (on) => taught.send({ type: "lock", on })),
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
export function linkAndDelete(taught) {
  const { code, round } = taught.overview;
  const ask = () =>
    askFirst(_("Delete this class, with its names and results?"), _("Delete"), () =>
      taught.attempt(() => remove(taught)),
    );
  const link = `${taught.door.invite}#teacher=${taught.token}`;
  const label = justCopied(link) ? _("Copied") : _("Copy the private link");
  const copy = button(label, () => copyUnseen(link));
  const trial = { href: address(`/c/${code}?pupil=1`), target: "_blank" };
  return h(
    "section.panel.stack",
    h("h2", _("This class")),
    round > 0 && h("div.row", summaryButton(taught), spreadsheetButton(taught)),
    h(
      "div.stack.tight",
      h("p", copy),
      h("small", _("It opens this screen on any device. Keep it from pupils.")),
    ),
    h(
      "div.row.apart",
      h("a", trial, _("Join as a pupil")),
      button(_("Delete the class"), ask, { class: "quiet" }),
    ),
  );
}
