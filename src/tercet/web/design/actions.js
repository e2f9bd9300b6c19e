// What a finished design is for: playing, a class, printing and saving.

import { _ } from "../language/language.js";
import { newClass, newRoom } from "../new-room.js";
import { goTo, requestFile } from "../transport.js";
import { button, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { problem } from "../ui/parts.js";
import { focusOn } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { otherMistake } from "./fields.js";
import { rightsField } from "./rights.js";

/** The button that was pressed last. */
let pressed = "";

/** @param {Editor} editor */
export function actions(editor) {
  const { form, palette, mistake, loader, black } = editor;
  const stem = form.title.replace(/[\s\\/:*?"<>|.]+/g, " ").trim() || _("My game");
  const ink = black ? "black" : "colour";
  const busy = editor.busy === "action";

  /** @type {(label: string, act: () => Promise<unknown>, look?: string, allowed?: boolean) => Child} */
  function action(label, act, look, allowed = true) {
    function press() {
      pressed = label;
      if (!mistake) return editor.attempt("action", act);
      focusOn(".design [aria-invalid=true], .design .look.wrong");
      document.getElementById("mistake")?.scrollIntoView({ block: "center" });
      announce(mistake.message);
    }
    const state = { disabled: busy || !allowed, "aria-busy": busy && label === pressed };
    return button(label, press, { class: look, ...state });
  }
  /** These first put the design among the server's games. @type {(label: string, use: (game: Listed) => unknown, look?: string) => Child} */
  const offer = (label, use, look) =>
    action(label, () => editor.post("offer").then(use), look, palette.allowed);
  /** @type {(file: string, name: string) => (game: Listed) => Promise<void>} */
  const print = (file, name) => async (game) => {
    const path = `/api/print/${game.id}/${file}.pdf?ink=${ink}&backs=${Boolean(form.back)}`;
    download(await requestFile(path), `${name}.pdf`);
  };
  /** @param {Listed} game */
  const printMore = ({ id }) => goTo(`/print?game=${id}&ink=${ink}`);
  /** @type {(route: string, type: string, name: string) => Promise<void>} */
  const fetchFile = async (route, type, name) =>
    download(new Blob([(await editor.post(route, form)).text], { type }), name);
  const save = () =>
    fetchFile("file", "application/toml", `${stem}.toml`).then(() => (editor.safe = form));
  // This one holds no pictures, so the design is not yet safe.
  const exportDesign = () => fetchFile("export", "text/markdown", `${stem}.md`);

  const retry = button(_("Try again"), () => editor.refresh(), { class: "quiet" });
  return h(
    "div.stack.tight.doing",
    h(
      "div.row.roomy",
      offer(_("Play"), newRoom, "primary"),
      offer(_("Print"), print("kit", stem)),
      Boolean(editor.proof.sets) && offer(_("The key"), print("key", `${stem}-key`)),
      action(_("Save"), save),
    ),
    h(
      "div.row.lesser",
      palette.allowed && offer(_("A class"), newClass, "quiet"),
      palette.allowed && offer(_("Kits, keys and worksheets"), printMore, "quiet"),
      action(_("Save for boardgameBuilder"), exportDesign, "quiet"),
    ),
    rightsField(editor),
    problem(editor.problems.action),
    otherMistake(editor),
    loader.problem && h("div.row.apart", h("p.problem", loader.problem), retry),
    !editor.kept && h("p.problem", _("This browser cannot keep your design. Save it.")),
  );
}
