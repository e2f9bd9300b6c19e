// A player's own way of seeing and hearing the cards, which nobody else's screen follows.

import { applyInks } from "../cards/inks.js";
import { _, N_ } from "../language/language.js";
import { loadLate } from "../lazy.js";
import { preferences, recall, remember } from "../storage/memory.js";
import { attempt } from "./attempt.js";
import { h, tickBox, wording } from "./dom.js";
import { problem } from "./parts.js";
import { redraw } from "./screen.js";
import { canSpeak, noVoice, speak } from "./voice.js";

/** @type {[Exclude<keyof typeof preferences, "inks">, string, string?][]} */
const SWITCHES = [
  ["large", N_("Large cards"), N_("On a phone the table may scroll.")],
  ["labels", N_("Words on cards")],
  ["cue", N_("A corner mark for each colour")],
  ["numbers", N_("Numbers and keys on cards")],
  ["speak", N_("Read a card aloud when it is chosen"), N_("In a game of turns, so is every move.")],
  ["sound", N_("Sounds")],
  ["shortcuts", N_("Single-key shortcuts")],
];

/** Tell the stylesheets. @param {boolean} [elsewhere] Another tab made the change. */
export function applyPreferences(elsewhere) {
  const { classList } = document.documentElement;
  for (const [name] of SWITCHES) classList.toggle(`with-${name}`, preferences[name]);
  applyInks(elsewhere);
}

/** A change is made to what is stored now, which another tab may have written. @param {Partial<typeof preferences>} change */
function prefer(change) {
  remember("preferences", Object.assign(preferences, recall("preferences"), change));
  applyPreferences();
  if (change.speak) speak(_("Cards will be read aloud."));
}

if (canSpeak) speechSynthesis.onvoiceschanged = redraw;

addEventListener("storage", () => {
  const stored = recall("preferences");
  if (JSON.stringify(stored) === JSON.stringify(preferences)) return;
  Object.assign(preferences, stored);
  applyPreferences(true);
  redraw();
});

/** @type {typeof import("../cards/ink-chooser.js") | undefined} */
let chooser;
let trouble = "";

/** Few people choose inks, so a first visit does without. @param {Event} event */
async function opened({ target }) {
  if (!(target instanceof HTMLDetailsElement && target.open)) return;
  trouble = await attempt(async () => {
    chooser = await loadLate(() => import("../cards/ink-chooser.js"), "./cards/inks.css");
  });
}

function settings() {
  const switches = SWITCHES.filter(([name]) => name !== "speak" || canSpeak);
  return h(
    "div.stack.tight",
    switches.map(([name, label, help]) =>
      tickBox(
        wording(_(label), (name === "speak" && noVoice()) || (help && _(help))),
        preferences[name],
        (on) => prefer({ [name]: on }),
      ),
    ),
    chooser?.inkChooser((inks) => prefer({ inks })) ?? problem(trouble),
  );
}

/** The settings, folded away. */
export const settingsFold = () =>
  h("details", { ontoggle: opened }, h("summary", _("Display and sound")), settings());
