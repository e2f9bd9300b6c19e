// Naming a card by tapping pictures: a few of its features at a time, or one that was wrong.

/** @import {LaidCards} from "./laid-cards.js" */
import { face } from "../cards/cards.js";
import { shownBy, valuePictures } from "../cards/checks.js";
import { capital, sentences } from "../language/formats.js";
import { _ } from "../language/language.js";
import { button, h } from "../ui/dom.js";
import { focusOn } from "../ui/screen.js";

const MOST_TAPS = 3;
/** As many pictures as a thumb can reach. */
const AT_ONCE = 9;
const FINISHES = ["colour", "shading", "frame", "background"];

/**
 * The longer beginnings of a card's id that the next tap chooses among. The last tap's are cards.
 * @type {(deck: string[], begun: string) => string[]}
 */
export function nextChoices(deck, begun) {
  let taps = 1;
  while (taps < MOST_TAPS && AT_ONCE ** taps < deck.length) taps += 1;
  const length = begun.length + Math.ceil(deck[0].length / taps);
  return [...new Set(deck.filter((id) => id.startsWith(begun)).map((id) => id.slice(0, length)))];
}

/** The cards that differ from one in a single feature. @type {(deck: string[], card: string) => string[]} */
export const neighbours = (deck, card) =>
  deck.filter((id) => [...id].filter((digit, i) => digit !== card[i]).length === 1);

/** A card that is on the table cannot be laid again. @type {(laid: LaidCards, id: string, act: () => void) => Child} */
const cardButton = ({ art, cards }, id, act) =>
  button(face(art, id, true), act, {
    class: "card",
    "aria-label": art[id].label,
    disabled: cards.includes(id),
  });

/**
 * Any card with these features, in grey until its colour is chosen. If the features to come would
 * change its outline, the values are shown alone instead.
 * @type {(laid: LaidCards, begun: string, act: () => void) => Child}
 */
function featuresButton({ guide, art, deck, begun: before }, begun, act) {
  const features = guide.features.slice(before.length, begun.length);
  const later = guide.features.slice(begun.length).map(({ draw }) => draw);
  const words = features.map(({ label, words }, i) => {
    const values = words[Number(begun[before.length + i])];
    return _("{feature}: {values}.", { feature: capital(label), values });
  });
  const pictures = later.every((draw) => FINISHES.includes(draw))
    ? face(art, deck.filter((id) => id.startsWith(begun))[0], true)
    : h(
        "span.alone",
        features.map(({ name }) => valuePictures(guide, shownBy(guide, name, [begun]))),
      );
  const look = ["card", later.includes("colour") && "uncoloured"];
  return button(pictures, act, { class: look, "aria-label": sentences(...words) });
}

/** @type {(title: string, choices: Child[], ...actions: Child[]) => Child} */
const chooser = (title, choices, ...actions) => [
  h("div.row.apart.chooser", h("h2", { tabindex: -1 }, title), h("div.beside", actions)),
  h(
    "div.picker.coarse",
    { role: "group", "aria-label": title, vars: { columns: choices.length > AT_ONCE ? 4 : 3 } },
    choices,
  ),
];

/** @param {LaidCards} laid */
export function adding(laid) {
  /** @param {string} begun */
  const tap = (begun) => () => {
    if (laid.deck.includes(begun)) laid.put(begun);
    else laid.begun = begun;
    // The same buttons now mean something else, which a screen reader would not say.
    focusOn(".chooser h2, .ask");
  };
  const choices = nextChoices(laid.deck, laid.begun).map((begun) =>
    (laid.deck.includes(begun) ? cardButton : featuresButton)(laid, begun, tap(begun)),
  );
  return chooser(
    _("Add card {number}", { number: laid.next + 1 }),
    choices,
    laid.begun && button(_("Back"), tap(""), { class: "quiet" }),
  );
}

/** @type {(laid: LaidCards, place: number, remove: Child) => Child} */
export function correcting(laid, place, remove) {
  /** @param {string} id */
  const tap = (id) => () => {
    laid.put(id, place);
    focusOn(`[data-place="${place}"]`);
  };
  const others = neighbours(laid.deck, laid.cards[place] ?? "");
  const choices = others.map((id) => cardButton(laid, id, tap(id)));
  return chooser(_("Change card {number}", { number: place + 1 }), choices, remove);
}
