// What the teacher sets once for everyone: the game, its options, the groups and the door.

import { _ } from "../language/language.js";
import { dateFor } from "../new-room.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { button, changed, h, tickBox, wording } from "../ui/dom.js";

/** The class's door decides this. */
const NOT_FOR_A_CLASS = ["late_join"];
const SIZES = [1, 2, 3, 4, 5, 6];

/** @param {TaughtClass} taught */
function betweenRounds(taught) {
  const { overview, games, guide } = taught;
  const chooseGame = changed(({ value }) => {
    const date = games.filter(({ id }) => id === value).map(dateFor)[0];
    return taught.send({ type: "game", game: value, options: { date } });
  });
  /** @param {number} group_size */
  const reshuffle = (group_size) => taught.send({ type: "reshuffle", group_size });
  const choices = guide?.choices.filter(({ name }) => !NOT_FOR_A_CLASS.includes(name));
  return [
    h(
      "label.choice.amount",
      _("Game"),
      h(
        "select",
        { onchange: chooseGame, value: overview.game, key: games.length },
        games.map(({ id, title }) => h("option", { value: id }, title)),
      ),
    ),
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
