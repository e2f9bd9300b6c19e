// The screen of a game in play: the table, a bar, a panel, and a drawer that opens over the
// panel. Each has a fixed share of the screen, so nothing that appears can shift a card.

import { icon } from "../../cards/icons.js";
import { day } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { address } from "../../transport.js";
import { button, h } from "../../ui/dom.js";
import { heading, setTitle } from "../../ui/screen.js";
import { drawer, giveUpButton } from "./drawer.js";
import { cardKeys } from "./keys.js";
import { deck, table, tableLayout } from "./table.js";

/** A phone's bar has room for a daily puzzle's date or its name, but not both. @param {Room} room */
const title = ({ guide, view: { options } }) =>
  options.date ? [h("span.unseen", guide.title, " "), day(String(options.date))] : guide.title;

/** What stands in for the cards in a pause or a countdown. @param {Room} room */
function interlude(room) {
  const { view } = room;
  if (view.paused) {
    const may = room.seats.length > 0 || room.hosting;
    return h(
      "div.interlude.centred",
      h("h2", _("Paused")),
      may && button(_("Play on"), () => room.pause(false), { class: "gold", "data-home": true }),
    );
  }
  if (view.table.length > 0) return null;
  const seconds = Math.max(1, Math.ceil((view.began ?? 0) - room.now));
  return h("div.interlude.centred", heading(_("Get ready"), "h2"), h("p.countdown", seconds));
}

/** @type {(sign: "pause" | "menu", title: string, act: () => unknown, state: Props) => Child} */
const tool = (sign, title, act, state) =>
  button(icon(sign), act, { class: "quiet", title, "aria-label": title, ...state });

/** Give up is here, away from the thumb, and takes no other control's place. @param {Room} room */
function bar(room) {
  const { view } = room;
  const stuck = room.way.mayBeStuck() || room.players.some((player) => player.giving_up);
  const terms = room.way.terms();
  const inMenu = room.drawer.content === "menu";
  return h(
    "div.bar.beside",
    !room.embedded && h("a.wordmark.beside", { href: address("/"), "aria-label": "Tercet" }),
    !tableLayout(room).spare && deck(room),
    h(
      "div.titles",
      h(
        "h1.name",
        { tabindex: -1 },
        room.remark() || title(room),
        terms && h("small", " · ", terms),
      ),
      h("p.name.soft", [room.label, ...room.way.status()].filter(Boolean).join(" · ")),
    ),
    stuck && room.seats.length > 0 && giveUpButton(room, "quiet"),
    (room.seats.length > 0 || room.hosting) &&
      room.may.pause &&
      tool("pause", _("Pause"), () => room.pause(!view.paused), { "aria-pressed": view.paused }),
    tool("menu", _("Menu"), () => room.drawer.open(inMenu ? null : "menu"), {
      "aria-expanded": inMenu,
    }),
  );
}

/** @param {Room} room */
export function play(room) {
  const { side, edges } = room.way.panels();
  const state = [
    room.interruption && "interrupted",
    room.drawer.content && "drawn-out",
    (room.seats.length > 1 || room.way.hasStations()) && "shared",
    room.seats.length === 0 && room.hosting && "projected",
  ];
  if (!room.embedded) setTitle(room.guide.title);
  const mounted = () => room.embedded || scrollTo(0, 0);
  return h(
    room.embedded ? "div.arena" : "main.arena",
    { key: "play", class: [room.way.look, ...state], mounted },
    h(
      "div.play",
      bar(room),
      table(room, (rows) => cardKeys(room, rows), interlude(room)),
      h(
        "section.side.upright",
        { "aria-label": _("The game so far"), "data-region": true, tabindex: 0 },
        side,
      ),
      drawer(room),
    ),
    edges,
  );
}
