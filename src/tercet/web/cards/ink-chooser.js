// Choosing one's own inks: sets that stay apart, any colour by its name, and what to beware of.

import { capital, listing } from "../language/formats.js";
import { _, N_, pgettext } from "../language/language.js";
import { button, changed, h } from "../ui/dom.js";
import { announce } from "../ui/voice.js";
import { channels, chosenInks, INKS, nameOf, twins } from "./inks.js";

/** The usual set, one for red-green colour blindness, and one for blue-yellow. */
const SETS = [
  [INKS.red, INKS.green, INKS.purple],
  [INKS.orange, INKS.blue, INKS.black],
  [INKS.red, INKS.blue, INKS.black],
];
const PLACES = [N_("In place of red"), N_("In place of green"), N_("In place of purple")];

/** @param {string} ink */
const called = (ink) =>
  ({
    red: pgettext("value of colour", "red"),
    green: pgettext("value of colour", "green"),
    purple: pgettext("value of colour", "purple"),
    blue: pgettext("value of colour", "blue"),
    orange: pgettext("value of colour", "orange"),
    yellow: pgettext("value of colour", "yellow"),
    pink: pgettext("value of colour", "pink"),
    brown: pgettext("value of colour", "brown"),
    grey: pgettext("value of colour", "grey"),
    black: pgettext("value of colour", "black"),
    white: pgettext("value of colour", "white"),
  })[nameOf(ink)];

/** Whether its contrast with a white card, as WCAG measures it, is under 2 to 1. @param {string} ink */
function pale(ink) {
  const [r, g, b] = channels(ink).map((part) => ((part + 0.055) / 1.055) ** 2.4);
  return 1.05 / (0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05) < 2;
}

function warnings() {
  const inks = chosenInks();
  const alike = inks.some((ink, i) => inks.slice(i + 1).some((other) => twins(ink, other)));
  return [
    inks.some(pale) && _("A colour this pale is hard to see on a white card."),
    alike && _("Two of these colours are too alike."),
  ].filter(Boolean);
}

/** @param {(inks: (string | null)[]) => void} choose Null stands for the usual ink. */
export function inkChooser(choose) {
  const inks = chosenInks();
  /** @param {string[]} wanted */
  function take(wanted) {
    choose(wanted.map((ink, i) => (ink === SETS[0][i] ? null : ink)));
    announce(warnings().join(" "));
  }
  const sets = SETS.map((set) =>
    button(
      [
        h(
          "span.swatches",
          set.map((ink) => h("span", { vars: { ink } })),
        ),
        capital(listing(set.map(called))),
      ],
      () => take(set),
      { "aria-pressed": String(set) === String(inks) },
    ),
  );
  const pickers = PLACES.map((place, at) =>
    h(
      "label",
      h("input", {
        type: "color",
        value: inks[at],
        oninput: changed(({ value }) =>
          take(chosenInks().map((ink, i) => (i === at ? value : ink))),
        ),
      }),
      h("span", h("small", _(place)), " ", h("b", called(inks[at]))),
    ),
  );
  return h(
    "fieldset.inks.stack.tight",
    h("legend", _("Your own colours")),
    h("div.ink-sets", sets),
    h("div.ink-pickers", pickers),
    warnings().map((warning) => h("p.problem", warning)),
  );
}
