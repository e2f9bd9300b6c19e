// Renaming, moving or removing one pupil.

import { _ } from "../language/language.js";
/** @import {Command} from "../protocol.js" */
/** @import {Teaching} from "./taught-class.js" */
import { askFirst, dialog } from "../ui/dialog.js";
import { button, h, submitted } from "../ui/dom.js";
import { focusOn, redraw } from "../ui/screen.js";

/** @type {(teaching: Teaching, id: number | null) => void} */
export function editPupil(teaching, id) {
  const before = teaching.pupil;
  Object.assign(teaching, { pupil: id, problem: "" });
  redraw();
  focusOn(id === null ? `[data-pupil="${before}"]` : ".dialog h2");
}

/** @param {Teaching} teaching */
export function pupilDialog(teaching) {
  const { groups } = teaching.overview;
  const pupil = teaching.pupils.find(({ id }) => id === teaching.pupil);
  const own = groups.find(({ players }) => pupil && players.includes(pupil));
  if (!pupil || !own) return null;
  const close = () => editPupil(teaching, null);
  /** @param {Command} command */
  const change = async (command) =>
    (await teaching.send({ ...command, pupil: pupil.id })) && close();
  const remove = () =>
    askFirst(_("Remove {name}?", { name: pupil.name }), _("Remove"), () =>
      change({ type: "remove" }),
    );
  const seats = teaching.guide?.seats ?? Infinity;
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
      "form.name-form",
      { onsubmit: submitted(({ name }) => change({ type: "rename", name })) },
      h("input", {
        name: "name",
        dir: "auto",
        required: true,
        autocomplete: "off",
        "aria-label": _("Name"),
        defaultValue: pupil.name,
      }),
      h("button", null, _("Rename")),
    ),
    !own.shared &&
      targets.length > 0 &&
      h("fieldset", null, h("legend", null, _("Move to")), h("div.row", null, targets)),
    teaching.problem && h("p.problem", null, teaching.problem),
    h("p", null, button(_("Remove"), remove, { class: "danger" })),
  );
}
