// What opens beside the table on request: why a verdict is so, or the menu.

import { explanation, verdictCards } from "../../cards/cards.js";
import { shortCheck } from "../../cards/checks.js";
import { icon } from "../../cards/icons.js";
import { RESULTS } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { languageSwitch } from "../../language/switch.js";
import { preferences } from "../../storage/memory.js";
import { askFirst } from "../../ui/dialog.js";
import { button, h } from "../../ui/dom.js";
import { fold, link } from "../../ui/parts.js";
import { redraw } from "../../ui/screen.js";
import { settingsFold } from "../../ui/settings.js";
import { noVoice, speak } from "../../ui/voice.js";
import { trouble } from "../frame.js";
import { invitation } from "../lobby/invitation.js";
import { optionsInPlay } from "../lobby/options.js";
import { howToPlay } from "../lobby/rules.js";
import { hostTools, playerList } from "../lobby/seats.js";
import { keyHelp } from "./keys.js";

export const onUprightPhone = () =>
  matchMedia("(orientation: portrait) and (max-width: 39.99rem)").matches;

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
    this.room.notice = "";
    this.content = content;
    if (content) this.room.focusOn(".drawer h2");
    else if (this.#opener instanceof HTMLElement) {
      // The panel takes no focus until it is drawn again.
      redraw();
      this.#opener.focus({ preventScroll: true });
    }
  }
}

/** It asks first. Pressed again, it takes the vote back. @type {(room: Room, look?: string) => Child} */
export function giveUpButton(room, look) {
  const label = room.way.labels().giveUp;
  const voted = room.voted("giving_up");
  const { round, classroom } = room.view;
  const vote = () => room.view.round === round && room.vote("give_up", "giving_up");
  const ask = () =>
    classroom?.paused
      ? room.say(_("The game is paused."))
      : askFirst(_("End this game now?"), label, vote);
  const props = { title: label, "aria-label": label, "aria-pressed": voted };
  return button([icon("flag"), h("b", label)], voted ? vote : ask, {
    class: ["give-up", look],
    ...props,
  });
}

/** @param {Room} room */
function menu(room) {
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
    !room.embedded && h("p", link(_("Back to the home page"), "/")),
  ];
}

/**
 * On a phone, up to four checks of three values stand side by side and leave every card in view.
 * @type {(room: Room, verdict: Verdict) => Child}
 */
function briefly({ art, guide }, verdict) {
  const { checks, summary, completing_note: note } = verdict;
  const threes = guide.features[0].values.length === 3;
  const few = checks.length <= 4 && checks.every(({ values }) => values.length === 3);
  if (preferences.large || !onUprightPhone() || !few || !threes) return null;
  const items = checks.map((check) => {
    const seen = [shortCheck(guide, check), _(RESULTS[check.result])];
    return h("li", h("div.centred", { "aria-hidden": true }, seen), h("span.unseen", check.text));
  });
  const cards = verdictCards(art, verdict, "small");
  return [cards, h("b", summary), h("ul.bare.checks.answers", items), note && h("small", note)];
}

/** @param {Room} room */
export function drawer(room) {
  const { content } = room.drawer;
  if (!content) return null;
  const inMenu = content === "menu";
  const title = inMenu ? _("Menu") : _("Why?");
  const brief = !inMenu && briefly(room, content);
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
      class: inMenu ? "menu" : ["why", brief && "brief"],
      "aria-label": title,
      onkeydown,
    },
    h(
      "div.row.apart.drawer-head",
      h("h2", { tabindex: -1, class: brief && "unseen" }, title),
      inMenu && languageSwitch(),
      button(_("Close"), close, { class: "quiet" }),
      // The drawer hides the panel's news.
      inMenu && trouble(room),
    ),
    inMenu ? menu(room) : brief || explanation(room.art, content, room.guide),
  );
}
