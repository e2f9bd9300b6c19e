// Whether this browser may add pictures, play and print, and how the host lets other devices do so.

import { _ } from "../language/language.js";
import { request } from "../transport.js";
import { h, tickBox, wording } from "../ui/dom.js";
import { announce } from "../ui/voice.js";

const ASKING_PAUSE = 3000;

export const askTheHost = () =>
  _(
    "To add pictures, play or print here, ask the host to open “Design a deck” on the computer that runs Tercet, and to tick “Allow other devices”.",
  );

/** A device that has been told to ask the host goes on as soon as she agrees. @param {Editor} editor */
export async function awaitRights(editor) {
  while (!editor.palette.allowed) {
    await new Promise((resolve) => setTimeout(resolve, ASKING_PAUSE));
    if (document.hidden) continue;
    Object.assign(editor.palette, await request("/api/design/rights").catch(() => ({})));
    if (!editor.palette.allowed) continue;
    editor.problems = {};
    announce(_("You can now add pictures, play and print."));
    editor.refresh();
  }
}

/** @param {Editor} editor */
export function rightsField(editor) {
  const { palette } = editor;
  /** @param {boolean} open */
  async function allow(open) {
    palette.open = open;
    await editor.attempt("action", () => editor.post("rights", { open }));
    if (editor.problems.action) palette.open = !open;
  }
  if (!palette.host) return !palette.allowed && h("p.soft", askTheHost());
  const help = _("They can add pictures, play and print designs until Tercet stops.");
  return tickBox(wording(_("Allow other devices"), help), palette.open, allow);
}
