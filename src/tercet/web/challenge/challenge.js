// The page that a "Race this deal" link opens: the run to beat, and a way to play its shuffle.

/** @import {Runs} from "../protocol.js" */
import { h, submitted } from "../dom.js";
import { _ } from "../language.js";
import { recall, remember } from "../memory.js";
import { enterNewRoom } from "../new-room.js";
import { messageOf } from "../refusal.js";
import { heading, page, redraw, show } from "../screen.js";
import { request } from "../transport.js";
import { announce } from "../voice.js";
import { sideBySide } from "./runs.js";

/** @type {(code: string, round: string) => Promise<void>} */
export async function openChallenge(code, round) {
  const game = `/api/rooms/${code}/games/${Number(round)}`;
  /** @type {Runs} */
  const { title, runs, rivals } = await request(`${game}/runs`);
  let problem = "";
  const start = submitted(async ({ name }) => {
    remember("name", name.trim());
    try {
      await enterNewRoom(`${game}/race`, {}, "alone");
    } catch (error) {
      problem = messageOf(error);
      announce(problem);
      redraw();
    }
  });
  const label = _("Your name");
  show(() =>
    page(
      { key: "challenge", title: _("Race this deal") },
      h(
        "div.cloth.stack.tight",
        null,
        h("p", null, title),
        heading(_("Race this deal")),
        h("p", null, _("Play the same shuffle, then compare.")),
      ),
      h(
        "form.stack",
        { onsubmit: start },
        h("input", {
          name: "name",
          dir: "auto",
          "aria-label": label,
          placeholder: label,
          maxlength: 24,
          autocomplete: "nickname",
          enterkeyhint: "go",
          defaultValue: recall("name"),
        }),
        h("button.primary", null, _("Start")),
        problem && h("p.problem", null, problem),
      ),
      h("div.panel", null, sideBySide([...runs, ...rivals])),
    ),
  );
}
