// A race's real cards: naming them, asking whether they hold a set, settling a call and reading aloud.

/** @import {LaidCards} from "./laid-cards.js" */
import { everyClaim, grid } from "../board/grid.js";
import { explanation } from "../cards/cards.js";
import { _ } from "../language/language.js";
import { askFirst } from "../ui/dialog.js";
import { button, h, tickBox } from "../ui/dom.js";
import { problem } from "../ui/parts.js";
import { focusOn } from "../ui/screen.js";
import { cameraButton } from "./camera.js";
import { numberMenu, reading } from "./frame.js";
import { EVERY_CLAIM, ROW_LENGTHS, UNASKED } from "./laid-cards.js";
import { adding, correcting } from "./picker.js";

/** The button that was pressed goes, and the focus moves to what is next. @param {() => unknown} act */
const leaving = (act) => () => {
  act();
  focusOn(".chooser h2, .ask");
};

/** One card can be changed, and a whole claim is explained. @param {LaidCards} laid */
function aboutChosen(laid) {
  const { chosen, call, guide } = laid;
  const remove = leaving(() => laid.removeChosen());
  const back = leaving(() => laid.choose([]));
  const actions = [button(_("Remove"), remove), button(_("Back"), back, { class: "quiet" })];
  if (chosen.length === 1) return correcting(laid, chosen[0], actions);
  return [h("div.row.apart", actions), call?.verdict && explanation(laid.art, call.verdict, guide)];
}

/** @param {LaidCards} laid */
const question = (laid) => [
  h("p.told", h("b", laid.question)),
  laid.doubtful.length > 0 && h("small.told", _("Choose a card to change it.")),
  button(_("Yes"), () => laid.confirm(), { class: "ask roomy primary" }),
];

/** @param {LaidCards} laid */
function answer(laid) {
  const { step, guide, told, holdsNone: none } = laid;
  const { noun } = guide;
  const labels = [
    _("Is there {a_noun}?", { noun }),
    _("Show one card"),
    _("Show the {noun}", { noun }),
    _("Show every {noun}", { noun }),
  ];
  return [
    told && h("p.told", { class: laid.shown.length === 0 && "figure" }, told),
    none && h("small", _("If the deck is empty, the game is over.")),
    step === EVERY_CLAIM && laid.answer && everyClaim(laid, laid.answer, true),
    button(labels[none ? UNASKED : Math.min(step, labels.length - 1)], () => laid.reveal(), {
      class: ["ask roomy", step === UNASKED && "primary"],
      disabled: laid.count < guide.claim_size || none || step === EVERY_CLAIM,
    }),
  ];
}

/** The camera comes first, until there are cards to ask about. @param {LaidCards} laid */
function asking(laid) {
  const add = leaving(() => laid.addMore());
  const close = leaving(() => laid.closeGaps());
  const look = { class: laid.holdsNone && !laid.guide.photo_side && "primary" };
  const changes = [
    h("div.answers", cameraButton(laid), !laid.adding && button(_("Add cards"), add, look)),
    problem(laid.camera.problem),
  ];
  const begun = laid.count > 0;
  return [
    !begun && changes,
    laid.question && question(laid),
    laid.adding && adding(laid),
    !laid.question && answer(laid),
    begun && changes,
    laid.cards.includes(null) && button(_("Close the gaps"), close),
  ];
}

/** @param {LaidCards} laid */
export function cardsPanel(laid) {
  const { chosen, guide, loader } = laid;
  const chain = (/** @type {boolean} */ on) => {
    laid.chained = on;
    laid.lay(laid.cards);
  };
  const clear = () => askFirst(_("Remove every card?"), _("Clear the table"), () => laid.clear());
  const help = _("Choose a card to change it, or all the cards of a call to settle it.");
  const across = numberMenu(_("Cards in a row"), ROW_LENGTHS, laid.across, (n) => laid.arrange(n));
  // Three rows from the start, so that what lies beneath stays under the thumb.
  const least = laid.rows.length > 0 ? 0 : 3 * laid.across;
  return [
    grid(laid, ["cloth spread"], { least }),
    h("div.stack", chosen.length > 0 ? aboutChosen(laid) : asking(laid), problem(loader.problem)),
    h(
      "div",
      laid.count > 0 && !laid.question && h("small", help),
      guide.links > 0 && tickBox(_("The last three cards are the last set"), laid.chained, chain),
      reading(laid, across),
      laid.count > 0 && button(_("Clear the table"), clear, { class: "quiet" }),
    ),
  ];
}
