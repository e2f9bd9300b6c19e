// A player's own way of seeing and hearing the cards, which nobody else's screen follows.

import { button, changed, h, tickBox, wording } from "./dom.js";
import { _, N_ } from "./language.js";
import { preferences, remember } from "./memory.js";
import { redraw } from "./screen.js";
import { canSpeak, speak } from "./voice.js";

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

// Where the colour pickers start: the built-in decks' inks.
const INKS = [
  [N_("In place of red"), "#e60f0a"],
  [N_("In place of green"), "#148750"],
  [N_("In place of purple"), "#5f007d"],
];

/** Tell the stylesheets. */
export function applyPreferences() {
  const { classList, style } = document.documentElement;
  for (const [name] of SWITCHES) classList.toggle(`with-${name}`, preferences[name]);
  for (const [i, ink] of preferences.inks.entries()) {
    classList.toggle(`own-ink-${i}`, Boolean(ink));
    style.setProperty(`--ink-${i}`, ink);
  }
}

/** @param {Partial<typeof preferences>} change */
function prefer(change) {
  remember("preferences", Object.assign(preferences, change));
  applyPreferences();
  redraw();
  if (change.speak) speak(_("Cards will be read aloud."));
}

function settings() {
  const switches = SWITCHES.filter(([name]) => name !== "speak" || canSpeak);
  /** @type {(at: number, colour: string) => void} */
  const recolour = (at, colour) =>
    prefer({ inks: preferences.inks.map((ink, i) => (i === at ? colour : ink)) });
  return h(
    "div.stack.tight",
    null,
    switches.map(([name, label, help]) =>
      tickBox(wording(_(label), help && _(help)), preferences[name], (on) =>
        prefer({ [name]: on }),
      ),
    ),
    h(
      "fieldset.inks",
      null,
      h("legend", null, _("Your own colours")),
      h(
        "div.row",
        null,
        INKS.map(([label, usual], i) =>
          h("input", {
            type: "color",
            "aria-label": _(label),
            value: preferences.inks[i] ?? usual,
            oninput: changed((input) => recolour(i, input.value)),
          }),
        ),
        button(_("Reset"), () => prefer({ inks: [null, null, null] }), {
          class: "quiet",
          disabled: !preferences.inks.some(Boolean),
        }),
      ),
    ),
  );
}

/** The settings, folded away. */
export const settingsFold = () =>
  h("details", null, h("summary", null, _("Display and sound")), settings());
