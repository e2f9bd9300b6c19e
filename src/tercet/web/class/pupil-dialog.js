// Renaming, moving or removing one pupil.

import { _ } from "../language/language.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { askFirst, dialog } from "../ui/dialog.js";
import { button, h, submitted } from "../ui/dom.js";
import { problem, textBox } from "../ui/parts.js";
import { focusOn } from "../ui/screen.js";

/** @type {(taught: TaughtClass, id: number | null) => void} */
export function editPupil(taught, id) {
  const before = taught.pupil;
  Object.assign(taught, { pupil: id, problems: {} });
  focusOn(id === null ? `[data-pupil="${before}"]` : ".dialog h2");
}

/** @param {TaughtClass} taught */
export function pupilDialog(taught) {
  const { groups } = taught.overview;
  const pupil = taught.pupils.find(({ id }) => id === taught.pupil);
  const own = groups.find(({ players }) => pupil && players.includes(pupil));
  if (!pupil || !own) return null;
  const close = () => editPupil(taught, null);
  /** @param {Command} command */
  const change = async (command) =>
    (await taught.send({ ...command, pupil: pupil.id }, "pupil")) && close();
  const remove = () =>
    askFirst(_("Remove {name}?", { name: pupil.name }), _("Remove"), () =>
      change({ type: "remove" }),
    );
  const seats = taught.guide?.seats ?? Infinity;
  const targets = groups
    .filter((group) => group !== own && !group.shared && group.players.length < seats)
    .map(({ number, room }) =>
      button(_("Group {number}", { number }), () => change({ type: "move", room })),
    );
  if (own.players.length > 1)
    targets.push(button(_("A new group"), () => change({ type: "move" })));
  return dialog(
    pupil.name,
    close,
    h(
      "form.name-form.row",
      { onsubmit: submitted(({ name }) => change({ type: "rename", name })) },
      textBox(_("Name"), { name: "name", defaultValue: pupil.name }),
      h("button", _("Rename")),
    ),
    problem(taught.problems.pupil),
    !own.shared &&
      targets.length > 0 &&
      h("fieldset", h("legend", _("Move to")), h("div.row", targets)),
    h("p", button(_("Remove"), remove, { class: "danger" })),
  );
}
