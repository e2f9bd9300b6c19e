// How others get in: the code, the link and its QR code.

import { button, h } from "../dom.js";
/** @import {Room} from "./room.js" */
import { letPhonesJoin } from "../host.js";
import { _ } from "../language.js";
import { redraw } from "../screen.js";
import { address, request } from "../transport.js";
import { announce } from "../voice.js";
import { spaced } from "../words.js";

/** @param {Room} room */
async function copy(room) {
  const { ui } = room;
  // A page on plain HTTP has no clipboard API, but may still copy what is selected.
  const shown = room.element(".invite-url");
  if (shown) getSelection()?.selectAllChildren(shown);
  const written = navigator.clipboard?.writeText(room.address.invite).then(() => true);
  ui.inviteCopied = (await written?.catch(() => false)) || document.execCommand("copy");
  announce(ui.inviteCopied ? _("The link is copied.") : _("The link is selected, ready to copy."));
  redraw();
  setTimeout(() => {
    ui.inviteCopied = false;
    redraw();
  }, 2500);
}

/** A phone hands the link to its own apps, where it can. @param {Room} room */
function sender(room) {
  const { invite: url, reachable } = room.address;
  if (!reachable || !("share" in navigator) || !matchMedia("(pointer: coarse)").matches) {
    return button(room.ui.inviteCopied ? _("Copied") : _("Copy the link"), () => copy(room));
  }
  const send = () =>
    navigator.share({ url }).catch((error) => void (error.name === "AbortError" || copy(room)));
  return button(_("Send the link"), send);
}

/** @param {Room} room */
async function refresh(room) {
  room.address = await request(`/api/rooms/${room.code}`);
}

/** @param {Room} room */
export function invitation(room) {
  const { code } = room;
  const { invite, reachable } = room.address;
  const site = invite.slice(0, invite.lastIndexOf("/r/"));
  const qr = {
    src: address(`/api/rooms/${code}/qr.svg?for=${encodeURIComponent(invite)}`),
    alt: _("QR code of the link"),
    loading: "lazy",
  };
  return h(
    "div.invitation",
    null,
    h(
      "div.stack.tight",
      null,
      h("small", null, _("Room code")),
      h("p.code", { dir: "ltr" }, spaced(code)),
      h("p.invite-url", { dir: "ltr", translate: "no" }, site, h("wbr"), invite.slice(site.length)),
      h("p", null, sender(room)),
    ),
    reachable && h("img.qr", { ...qr, key: invite }),
    letPhonesJoin(reachable, () => refresh(room)),
  );
}
