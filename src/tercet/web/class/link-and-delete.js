// The private link back to a class, the way to its results, and deleting it.

import { _ } from "../language/language.js";
import { address, goTo } from "../transport.js";
import { copyText, justCopied } from "../ui/clipboard.js";
import { askFirst } from "../ui/dialog.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { button, h } from "../ui/dom.js";
import { announce } from "../ui/voice.js";
import { csvButton, summaryButton } from "./summary.js";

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
    round > 0 && h("div.row", summaryButton(taught), csvButton(taught)),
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
