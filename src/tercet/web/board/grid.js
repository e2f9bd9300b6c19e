// A spread's cards in their rows, each a button that bears its number, and its claims as buttons.

/** @import {Spread} from "./spread.js" */
import { captioned, face, hand, moveFocus } from "../cards/cards.js";
import { _ } from "../language/language.js";
import { button, h } from "../ui/dom.js";
import { speak } from "../ui/voice.js";

const MOST_ON_THEIR_SIDES = 5;

/**
 * Empty places are drawn up to the `least` number. Cards that are `fixed` cannot be chosen.
 * @type {(spread: Spread, look: string[], how: {least?: number, landscape?: boolean, fixed?: boolean}) => Child}
 */
export function grid(spread, look, how) {
  const { guide, art, cards, across, chosen, doubtful, shown, next } = spread;
  const { least = 0, landscape = across <= MOST_ON_THEIR_SIDES, fixed } = how;
  const rows = spread.inRows(Math.max(least, cards.length));
  /** @type {(place: number, column: number) => Child} */
  const draw = (place, column) => {
    const [id, number, name] = [cards[place], spread.nameOf(place), spread.describe(place)];
    if (!id) {
      const gap = { class: ["gap centred", place === next && "next", column === 0 && "first"] };
      return place < cards.length
        ? button(number, () => {}, { ...gap, disabled: true, "aria-label": name })
        : h("span", { ...gap, "aria-hidden": true });
    }
    const unsure = doubtful.includes(place);
    const marked = unsure || shown.includes(place);
    const tap = () => {
      speak(name);
      return fixed || spread.toggle(place);
    };
    const caption = captioned(guide) && h("span.caption.beside", art[id].label);
    return button([face(art, id, landscape), h("b", number, unsure && "?"), caption], tap, {
      class: ["card", marked && (unsure ? "doubtful" : "shown"), column === 0 && "first"],
      "aria-label": marked ? _("{card}, marked", { card: name }) : name,
      "aria-pressed": fixed ? null : chosen.includes(place),
      "data-place": place,
      "data-card": id,
    });
  };
  /** @param {KeyboardEvent & {target: HTMLElement}} event */
  function onkeydown(event) {
    const row = rows.findIndex((places) => places.includes(Number(event.target.dataset.place)));
    moveFocus(event, rows[event.key === "ArrowUp" ? row - 1 : row]?.length ?? across);
  }
  const vars = { across, rows: rows.length };
  const props = { role: "group", "aria-label": _("The table"), vars, onkeydown };
  const places = rows.flatMap((row) => row.map(draw));
  return h("div.laid", { ...props, class: [...look, landscape ? "landscape" : "wide"] }, places);
}

/** Each chooses its cards. @type {(spread: Spread, table: BoardTable, pictured: boolean) => Child} */
export function everyClaim(spread, { matches }, pictured) {
  const claims = matches.map((numbers) => {
    const places = numbers.map((number) => number - 1);
    const cards = places.flatMap((place) => spread.cards[place] ?? []);
    const name = places.map((place) => spread.nameOf(place)).join("–");
    return button(
      [pictured && hand(spread.art, cards, "small"), name],
      () => spread.choose(places),
      {
        "aria-pressed": String(places) === String(spread.chosen),
      },
    );
  });
  return h("div.row.every-claim", claims);
}
