// How others get in: the code, the link and its QR code.

/** @import {Room} from "./room.js" */
import { button, h } from "../dom.js";
import { redraw } from "../screen.js";
import { announce } from "../voice.js";
import { spaced } from "../words.js";

let copied = false;

/** @param {string} link */
async function copy(link) {
  // A page on plain HTTP has no clipboard API, but may still copy what is selected.
  const shown = document.querySelector(".invitation .link");
  if (shown) getSelection()?.selectAllChildren(shown);
  const written = navigator.clipboard?.writeText(link).then(() => true);
  copied = (await written?.catch(() => false)) || document.execCommand("copy");
  announce(copied ? "The link is copied." : "The link is selected, ready to copy.");
  redraw();
  setTimeout(() => {
    copied = false;
    redraw();
  }, 2500);
}

/** @param {Room} room */
export function invitation({ code, address: { invite, reachable } }) {
  const qr = { src: `/api/rooms/${code}/qr.svg`, alt: "QR code of the link", loading: "lazy" };
  return h(
    "div.invitation",
    null,
    h(
      "div.stack.tight",
      null,
      h("small", null, "Room code"),
      h("p.code", null, spaced(code)),
      h("p.link", null, invite),
      h(
        "p",
        null,
        button(copied ? "Copied" : "Copy the link", () => copy(invite)),
      ),
    ),
    reachable
      ? h("img.qr", qr)
      : h(
          "p.soft.unreachable",
          null,
          "Only this computer can open the link. To let phones join, start Tercet with ",
          h("kbd", null, "tercet serve --lan"),
        ),
  );
}
