// How others get in: the code, the link and its QR code.

import { letPhonesJoin } from "../../host.js";
import { spaced } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { address, hasServer, request } from "../../transport.js";
import { copyText, justCopied } from "../../ui/clipboard.js";
import { button, h, tickBox, wording } from "../../ui/dom.js";
import { announce } from "../../ui/voice.js";

/** @type {(room: Room, url: string) => Promise<void>} */
async function copy(room, url) {
  const copied = await copyText(url, room.element(".invite-url"));
  announce(copied ? _("The link is copied.") : _("The link is selected, ready to copy."));
}

/** A phone hands the link to its own apps, where it can. @param {Room} room */
export function sender(room, url = room.address.invite) {
  const reachable = room.address.reachable || !hasServer;
  if (!reachable || !("share" in navigator) || !matchMedia("(pointer: coarse)").matches) {
    return button(justCopied(url) ? _("Copied") : _("Copy the link"), () => copy(room, url));
  }
  const send = () =>
    navigator
      .share({ url })
      .catch((error) => void (error.name === "AbortError" || copy(room, url)));
  return button(_("Send the link"), send);
}

/** @param {Room} room */
export async function refreshAddress(room) {
  room.address = await request(`/api/rooms/${room.code}`);
}

/** The host's say over strangers, which everyone else is told of. @param {Room} room */
export function listAsOpen(room) {
  const { listed } = room.view;
  const help = _("Anyone who opens the home page can join.");
  if (!room.address.can_list || !(listed || room.address.reachable)) return null;
  if (!room.hosting) return listed && h("small", help);
  const words = wording(_("List as an open room"), help);
  return tickBox(words, listed, (on) => room.asHost({ type: "list", on }));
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
    "div.row.invitation",
    h(
      "div.stack.tight",
      h("small", _("Room code")),
      h("p.code", { dir: "ltr" }, spaced(code)),
      h("p.invite-url", { dir: "ltr", translate: "no" }, site, h("wbr"), invite.slice(site.length)),
      h("p", sender(room)),
    ),
    reachable && h("img.qr", { ...qr, key: invite }),
    letPhonesJoin(reachable, () => refreshAddress(room)),
  );
}
