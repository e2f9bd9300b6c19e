// The recorder of a circle on paper: turns, the group's list and the time. The key comes at the end.

/** @import {Scoresheet} from "./scoresheet.js" */
import { grid } from "../board/grid.js";
import { Spread } from "../board/spread.js";
import { _ } from "../language/language.js";
import { groupList, howFar } from "../room/ways/circle/panel.js";
import { circleDetails } from "../room/ways/circle/result.js";
import { askFirst } from "../ui/dialog.js";
import { button, changed, h, submitted } from "../ui/dom.js";
import { problem, textBox } from "../ui/parts.js";
import { emblem } from "../ui/players.js";
import { heading, redraw } from "../ui/screen.js";
import { say } from "../ui/voice.js";
import { newSetup, outcome, reading, toTheTop, undoButton } from "./frame.js";
import { now } from "./scoresheet.js";

/** It gives what draws it. @param {Scoresheet} sheet */
function newCodeForm(sheet) {
  let refusal = "";
  const use = async (/** @type {string} */ code) => {
    refusal = await sheet.change(() => ({ code: code.trim() }), _("The cards are on the table."));
  };
  const field = {
    name: "code",
    dir: "ltr",
    // Or a code that was typed just before Start would be passed over.
    onchange: changed(({ value }) => use(value)),
  };
  return () =>
    h(
      "form.stack.tight",
      { onsubmit: submitted(({ code }) => use(code)) },
      h("small", _("If your cards are not these, type the code from the foot of the kit.")),
      h(
        "div.row",
        textBox(_("Kit code"), { ...field, defaultValue: sheet.sheet.code }),
        h("button", _("Show")),
      ),
      problem(refusal),
    );
}

/** @param {CircleView} view */
function status(view) {
  const [circuit, left] = howFar(view, now());
  const late = (view.ends ?? Infinity) <= now() && h("b.problem", _("The agreed time is up."));
  return h("p.row.apart.soft", h("span", circuit), late || h("span", left));
}

/** It gives what draws it. @param {Scoresheet} sheet */
export function recorder(sheet) {
  const { guide } = sheet;
  const setup = newSetup(sheet, { circuits: {}, minutes: {} });
  const codeForm = newCodeForm(sheet);
  const current = () => /** @type {CircleView} */ (sheet.view);
  const spread = new Spread({ guide, art: {} });

  let before = now();
  setInterval(() => {
    const { ends, phase } = current();
    if (!ends || phase !== "playing") return;
    if (before < ends && now() >= ends) say(_("The agreed time is up."));
    before = now();
    redraw();
  }, 1000);

  /** @param {string} type */
  async function record(type) {
    if (sheet.loader.busy) return;
    if (!(await sheet.note({ type, cards: spread.chosenCards }))) spread.choose([]);
  }

  /** @param {CircleView} view */
  function turn(view) {
    const { players, found, news } = view;
    const seat = view.turn ?? 0;
    const disabled = spread.chosen.length < guide.claim_size;
    const finish = () => askFirst(_("End this game now?"), _("Finish now"), () => record("end"));
    const title = _("{name}’s turn", { name: players[seat].name });
    return h(
      "section.panel.stack.tight",
      toTheTop,
      heading([emblem(players, seat), h("span", title)], "h2.beside"),
      h(
        "p",
        disabled
          ? _("Choose {count} cards, or pass.", { count: guide.claim_size_words })
          : _("Does the group agree?"),
      ),
      h(
        "div.answers",
        button(_("Pass"), () => record("pass")),
        button(_("Not this time"), () => record("declined"), { disabled }),
        button(_("Agreed"), () => record("agreed"), { class: "primary", disabled }),
      ),
      status(view),
      h("p.latest", news),
      problem(sheet.loader.problem),
      groupList(found),
      h("div.row.apart", undoButton(sheet), button(_("Finish now"), finish, { class: "quiet" })),
    );
  }

  return () => {
    const view = current();
    const { cards, art } = sheet.standing;
    if (view.phase === "over") {
      const details = circleDetails({ view, art, guide });
      return [outcome(sheet, view.lineup, _("Finished together")), h("div.columns", details)];
    }
    const playing = view.phase === "playing";
    Object.assign(spread, { cards, art, chosen: playing ? spread.chosen : [] });
    return h(
      "div.columns",
      h(
        "div.stack",
        grid(spread, ["cloth spread"], { least: 9, fixed: !playing }),
        !playing && codeForm(),
      ),
      h("div", { "data-region": true }, playing ? turn(view) : setup(), reading(spread)),
    );
  };
}
