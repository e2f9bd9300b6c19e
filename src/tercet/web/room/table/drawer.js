// What opens beside the table on request: why a verdict is so, or the menu.

import { explanation } from "../../cards/cards.js";
import { _ } from "../../language/language.js";
import { languageSwitch } from "../../language/switch.js";
import { address } from "../../transport.js";
import { askFirst } from "../../ui/dialog.js";
import { button, h } from "../../ui/dom.js";
import { redraw } from "../../ui/screen.js";
import { settingsFold } from "../../ui/settings.js";
import { noVoice, speak } from "../../ui/voice.js";
import { invitation } from "../lobby/invitation.js";
import { optionsInPlay } from "../lobby/options.js";
import { howToPlay } from "../lobby/rules.js";
import { hostTools, playerList } from "../lobby/seats.js";
import { keyHelp } from "./keys.js";

export class Drawer {
  /** @type {Verdict | "menu" | null} */
  content = null;
  /** @type {Element | null} Where the focus returns when it closes. */
  #opener = null;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /** @param {Drawer["content"]} content Null closes it. */
  open(content) {
    if (content) this.#opener = document.activeElement;
    this.content = content;
    if (content) this.room.focusOn(".drawer h2");
    else if (this.#opener instanceof HTMLElement) {
      // The panel takes no focus until it is drawn again.
      redraw();
      this.#opener.focus({ preventScroll: true });
    }
  }
}

/** It asks first. Pressed again, it takes the vote back. @param {Room} room */
export function giveUpButton(room) {
  const label = room.way.labels().giveUp;
  const voted = room.voted("giving_up");
  const { round } = room.view;
  const vote = () => room.view.round === round && room.vote("give_up", "giving_up");
  const ask = () => askFirst(_("End this game now?"), label, vote);
  return button(h("span", label), voted ? vote : ask, {
    class: "give-up",
    title: label,
    "aria-pressed": voted,
  });
}

/** @param {Room} room */
function menu(room) {
  /** @type {(title: string, ...content: Child[]) => Child} */
  const fold = (title, ...content) => h("details", h("summary", title), h("div.stack", content));
  const seated = room.seats.length > 0;
  const others = room.players.filter((p) => p.present && !p.bot).length > room.seats.length;
  return [
    h(
      "div.row",
      seated && giveUpButton(room),
      button(_("Read the cards aloud"), () => speak(room.picking.describeCards(), true)),
    ),
    noVoice() && h("small", noVoice()),
    seated && others && h("small", _("The game ends early once everyone here has asked to.")),
    h(
      "div",
      fold(_("Players"), playerList(room), hostTools(room), optionsInPlay(room)),
      room.may.invite && fold(_("Invite"), invitation(room)),
      fold(_("How to play"), howToPlay(room)),
      settingsFold(),
      fold(_("Keys"), keyHelp(room)),
    ),
    !room.embedded && h("p", h("a", { href: address("/") }, _("Back to the home page"))),
  ];
}

/** @param {Room} room */
export function drawer(room) {
  const { content } = room.drawer;
  if (!content) return null;
  const title = content === "menu" ? _("Menu") : _("Why?");
  // Up to four checks of three values can stand side by side, in the panel's own space.
  const brief =
    content !== "menu" &&
    content.checks.length <= 4 &&
    room.guide.features[0].values.length === 3 &&
    content.checks.every(({ values }) => values.length === 3);
  const close = () => room.drawer.open(null);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  return h(
    "section.drawer.stack",
    {
      key: title,
      class: content === "menu" ? "menu" : ["why", brief && "brief"],
      "aria-label": title,
      onkeydown,
    },
    h(
      "div.row.apart.drawer-head",
      h("h2", { tabindex: -1 }, title),
      content === "menu" && languageSwitch(),
      button(_("Close"), close, { class: "quiet" }),
    ),
    content === "menu" ? menu(room) : explanation(room.art, content, room.guide),
  );
}
