// The scorekeeper of a race with real cards: a row for each player, and then who won.

/** @import {Scoresheet} from "./scoresheet.js" */
import { mark } from "../cards/checks.js";
import { isolated, numeral } from "../language/formats.js";
import { _ } from "../language/language.js";
import { questions } from "../room/frame.js";
import { button, h } from "../ui/dom.js";
import { problem } from "../ui/parts.js";
import { playerTag } from "../ui/players.js";
import { heading } from "../ui/screen.js";
import { newSetup, numberMenu, outcome, toTheTop, undoButton } from "./frame.js";
import { now } from "./scoresheet.js";

/** It gives what draws it. @param {Scoresheet} sheet */
export function scores(sheet) {
  const { guide } = sheet;
  const help = _("Short rests and head starts are said aloud.");
  const setup = newSetup(sheet, { goal: {}, penalty: {}, even: { help } });
  /** Of the next claim, where each card is a point. */
  let size = guide.claim_size;
  const sizes = [0, 1, 2, 3, 4].map((more) => size + more);
  let resting = 0;

  /** Nobody at the table is watching a clock. @type {(type: string, seat: number) => Promise<void>} */
  async function note(type, seat) {
    await sheet.note({ type, seat, size });
    const player = () => /** @type {ScoredView} */ (sheet.view).players[seat];
    const { name, rest_until: until } = player();
    if (type !== "taken" || !until) return;
    const over = () =>
      player()?.rest_until === until &&
      sheet.tell(_("{name} can call again.", { name: isolated(name) }));
    clearTimeout(resting);
    resting = window.setTimeout(over, 1000 * (until - now()));
  }

  /** @type {(title: string, seat: number) => Child} */
  function calls(title, seat) {
    /** @type {(type: string, action: string, look?: string) => Child} */
    const call = (type, action, look) =>
      button([mark(type === "taken", ""), action], () => note(type, seat), {
        class: look,
        "aria-label": _("{action}: {title}", { action, title }),
      });
    return h("div.answers", call("wrong", _("A wrong call")), call("taken", _("Set!"), "primary"));
  }

  return () => {
    const view = /** @type {ScoredView} */ (sheet.view);
    const { phase, players, news, winners = [] } = view;
    if (phase === "lobby") return setup();
    const rows = players.map(({ name, score }, seat) =>
      h(
        "li",
        playerTag(players, seat),
        h("bdi.figure", numeral(score ?? 0)),
        phase === "playing" && calls(name, seat),
      ),
    );
    const list = h("ul.bare.ledger.tallies", rows);
    if (phase === "over") {
      return [outcome(sheet, winners, view.result ?? ""), h("div.panel", list), questions(view)];
    }
    const goal = guide.choices.some(({ name }) => name === "goal") ? Number(view.options.goal) : 0;
    return h(
      "section.panel.stack.tight",
      toTheTop,
      heading(_("Scores"), "h2"),
      goal > 0 && h("p.soft", _("First to {goal}", { goal })),
      list,
      guide.any_size && numberMenu(_("Cards in the next claim"), sizes, size, (n) => (size = n)),
      h("p.latest", news),
      problem(sheet.loader.problem),
      h(
        "div.answers",
        undoButton(sheet),
        button(_("Finish now"), () => sheet.note({ type: "end" })),
      ),
    );
  };
}
