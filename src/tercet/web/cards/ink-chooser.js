// Choosing one's own inks: sets that stay apart, any colour by its name, and what to beware of.

import { capital, listing } from "../language/formats.js";
import { _, N_, pgettext } from "../language/language.js";
import { button, changed, h } from "../ui/dom.js";
import { announce } from "../ui/voice.js";
import { chosenInks, INKS, luminance, namesOf, twins, USUAL } from "./inks.js";

/** The usual set, one for red-green colour blindness, and one for blue-yellow. */
const SETS = [USUAL, [INKS.orange, INKS.blue, INKS.black], [INKS.red, INKS.blue, INKS.black]];
const PLACES = [N_("In place of red"), N_("In place of green"), N_("In place of purple")];

/** @param {string[]} inks */
const called = (inks) => namesOf(inks).map((name) => pgettext("value of colour", name));

/** Whether its contrast with a white card is under 2 to 1. @param {string} ink */
const pale = (ink) => 1.05 / (luminance(ink) + 0.05) < 2;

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
    choose(wanted.map((ink, i) => (ink === USUAL[i] ? null : ink)));
    announce(warnings().join(" "));
  }
  const sets = SETS.map((set) => {
    const swatches = set.map((ink) => h("span", { vars: { ink } }));
    const label = [h("span.swatches.beside", swatches), capital(listing(called(set)))];
    return button(label, () => take(set), { "aria-pressed": String(set) === String(inks) });
  });
  const pickers = PLACES.map((place, at) => {
    const oninput = changed(({ value }) => take(inks.map((ink, i) => (i === at ? value : ink))));
    const words = h("span", h("small", _(place)), " ", h("b", called(inks)[at]));
    return h("label.beside", h("input", { type: "color", value: inks[at], oninput }), words);
  });
  return h(
    "fieldset.inks.stack.tight",
    h("legend", _("Your own colours")),
    h("div.ink-sets", sets),
    h("div.ink-pickers", pickers),
    warnings().map((warning) => h("p.problem", warning)),
  );
}
