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

/** @type {(path: string, where: {invite: string, reachable: boolean}) => Child} `path` is a room's or a class's. */
export function qrCode(path, { invite, reachable }) {
  const src = address(`${path}/qr.svg?for=${encodeURIComponent(invite)}`);
  return (
    reachable && h("img.qr", { src, key: invite, alt: _("QR code of the link"), loading: "lazy" })
  );
}

/** @param {Room} room */
export function invitation(room) {
  const { code } = room;
  const { invite, reachable } = room.address;
  const site = invite.slice(0, invite.lastIndexOf("/r/"));
  return h(
    "div.row.invitation",
    h(
      "div.stack.tight",
      h("small", _("Room code")),
      h("p.code", { dir: "ltr" }, spaced(code)),
      h("p.invite-url", { dir: "ltr", translate: "no" }, site, h("wbr"), invite.slice(site.length)),
      h("p", sender(room)),
    ),
    qrCode(`/api/rooms/${code}`, room.address),
    letPhonesJoin(reachable, () => refreshAddress(room)),
  );
}
