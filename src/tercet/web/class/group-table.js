// One group's table on the teacher's screen. Other groups may have the same deal, so what this one
// has found stays hidden until she asks.

import { isolated, listing } from "../language/formats.js";
import { _ } from "../language/language.js";
import { connectRoom, drawRoom } from "../room/open.js";
import { table } from "../room/table/table.js";
import { goBack, pushAddress } from "../transport.js";
/** @import {TaughtClass} from "./taught-class.js" */
import { button, h, tickBox } from "../ui/dom.js";
import { link } from "../ui/parts.js";
import { focusOn } from "../ui/screen.js";

/** A visit is a step in the browser's history, so Back ends it. @param {TaughtClass} taught */
export const followVisits = (taught) =>
  addEventListener("popstate", () => {
    const code = taught.visit?.code;
    taught.leaveTable();
    focusOn(`[data-room="${code}"]`);
  });

/** @type {(taught: TaughtClass, code: string) => Promise<boolean>} */
export function visitTable(taught, code) {
  if (!taught.visit) pushAddress(`/c/${taught.door.code}`);
  taught.leaveTable();
  /** @type {TaughtClass["visit"]} */
  const visit = { code, room: null, whole: false };
  taught.visit = visit;
  focusOn(".class-visit h2");
  return taught.attempt(async () => {
    visit.room = await connectRoom(code, { embedded: true });
    if (taught.visit !== visit) visit.room.close();
  });
}

/** @param {NonNullable<TaughtClass["visit"]>} visit */
function shown({ room, whole }) {
  if (room?.ready && whole) return drawRoom(room);
  /** @param {string} words */
  const instead = (words) => h("div.interlude.centred", h("p.figure", words));
  if (!room?.ready) return h("div.cards-only", h("div.felt.cloth", instead(_("Connecting…"))));
  const { paused, table: cards } = room.view;
  const empty = !cards.some(Boolean) && _("That table has no cards on it now.");
  const why = paused ? _("Paused") : empty;
  const laid = table(room, () => new Map(), why && instead(why));
  return h("div.cards-only", { key: room.code }, laid);
}

/** @param {TaughtClass} taught */
export function visitedTable(taught) {
  const { visit } = taught;
  const group = taught.overview.groups.find(({ room }) => room === visit?.code);
  if (!visit || !group) return null;
  return h(
    "section.stack.tight.class-visit.in-class",
    h(
      "div.row",
      button(_("Back"), goBack),
      h("h2", { tabindex: -1 }, _("Group {number}", { number: group.number })),
      h("p.soft.name", listing(group.players.map(({ name }) => isolated(name)))),
      tickBox(_("Show answers and scores"), visit.whole, (on) => (visit.whole = on)),
      link(_("Show on the board"), `/board?room=${visit.code}`, {
        target: "_blank",
        class: "button",
      }),
    ),
    shown(visit),
  );
}
