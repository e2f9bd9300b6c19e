// What opens beside the table on request: why a verdict is so, or the menu.

/** @import {Child} from "../dom.js" */
/** @import {Picking} from "./picking.js" */
import { explanation } from "../cards.js";
import { button, h } from "../dom.js";
import { focusOn, redraw } from "../screen.js";
import { settingsFold } from "../settings.js";
import { speak } from "../voice.js";
import { invitation } from "./invitation.js";
import { keyHelp } from "./keys.js";
import { optionsInPlay } from "./options.js";
import { howToPlay } from "./rules.js";
import { hostTools, playerList } from "./seats.js";

/** @type {Element | null} */
let opener = null;

/** @type {(picking: Picking, content: Picking["drawer"]) => void} */
export function openDrawer(picking, content) {
  if (content) opener = document.activeElement;
  picking.drawer = content;
  redraw();
  if (content) {
    focusOn(".drawer h2");
    document.querySelector(".drawer")?.scrollIntoView({ block: "nearest" });
  } else if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

/** @param {Picking} picking */
export function giveUpButton({ room }) {
  const label = room.view.play === "circle" ? "Finish now" : "Give up";
  return button(label, () => room.vote("give_up"), { "aria-pressed": room.voted("giving_up") });
}

/** @param {Picking} picking */
function menu(picking) {
  const { room } = picking;
  /** @type {(title: string, ...content: Child[]) => Child} */
  const fold = (title, ...content) =>
    h("details", null, h("summary", null, title), h("div.stack", null, content));
  const seated = room.seats.length > 0;
  const others = room.players.filter((p) => p.present && !p.bot).length > room.seats.length;
  return [
    h(
      "div.row",
      null,
      seated && giveUpButton(picking),
      button("Read the cards aloud", () => speak(picking.describeCards(), true)),
    ),
    seated && others && h("small", null, "The game ends early once everyone here has asked to."),
    h(
      "div",
      null,
      fold("Players", playerList(room), hostTools(room), optionsInPlay(room)),
      fold("Invite", invitation(room)),
      fold("How to play", howToPlay(room)),
      settingsFold(),
      fold("Keys", keyHelp(picking)),
    ),
    h("p", null, h("a", { href: "/" }, "Back to the home page")),
  ];
}

/** @param {Picking} picking */
export function drawer(picking) {
  const content = picking.drawer;
  if (!content) return null;
  const title = content === "menu" ? "Menu" : "Why?";
  const close = () => openDrawer(picking, null);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  return h(
    "section.drawer.stack",
    { "aria-label": title, onkeydown },
    h(
      "div.row.apart",
      null,
      h("h2", { tabindex: -1 }, title),
      button("Close", close, { class: "quiet" }),
    ),
    content === "menu" ? menu(picking) : explanation(picking.room.art, content),
  );
}
