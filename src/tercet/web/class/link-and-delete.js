// Keeping a class: the private link back to it, its results, and deleting it.

import { _ } from "../language/language.js";
import { address, goTo, requestAs } from "../transport.js";
import { askFirst } from "../ui/dialog.js";
/** @import {Teaching} from "./taught-class.js" */
import { button, h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { forgetClass } from "./known-classes.js";
import { csvButton, openSummary } from "./summary.js";

const COPIED_MS = 2500;

/**
 * The link is never drawn, since the screen may be on the wall. This way of copying is the one
 * that plain HTTP allows.
 * @param {Teaching} teaching
 */
function copyLink({ door, token, ui }) {
  const link = document.body.appendChild(document.createElement("p"));
  Object.assign(link, { className: "unseen", textContent: `${door.invite}#teacher=${token}` });
  getSelection()?.selectAllChildren(link);
  ui.inviteCopied = document.execCommand("copy");
  link.remove();
  if (ui.inviteCopied) announce(_("The link is copied."));
  redraw();
  setTimeout(() => {
    ui.inviteCopied = false;
    redraw();
  }, COPIED_MS);
}

/** @param {Teaching} teaching */
async function remove(teaching) {
  await requestAs(teaching.token, teaching.path, undefined, "DELETE");
  teaching.hangUp();
  forgetClass(teaching.door.code);
  goTo("/class");
}

/** @param {Teaching} teaching */
export function keeping(teaching) {
  const { code, round } = teaching.overview;
  const ask = () =>
    askFirst(_("Delete this class, with its names and results?"), _("Delete"), () =>
      teaching.attempt(() => remove(teaching)),
    );
  const copy = teaching.ui.inviteCopied ? _("Copied") : _("Copy the private link");
  const trial = { href: address(`/c/${code}?pupil=1`), target: "_blank" };
  return h(
    "section.panel.stack",
    null,
    h("h2", null, _("This class")),
    round > 0 &&
      h(
        "div.row",
        null,
        button(_("Summary"), () => openSummary(teaching)),
        csvButton(teaching),
      ),
    h(
      "div.stack.tight",
      null,
      h(
        "p",
        null,
        button(copy, () => copyLink(teaching)),
      ),
      h("small", null, _("It opens this screen on any device. Keep it from pupils.")),
    ),
    h(
      "div.row.apart",
      null,
      h("a", trial, _("Join as a pupil")),
      button(_("Delete the class"), ask, { class: "quiet" }),
    ),
  );
}
