// /table: help for a game with real cards. A race gets answers and scores, and a circle a recorder.

import { loadGame } from "../cards/cards.js";
import { _ } from "../language/language.js";
import { currentPage, goTo, request } from "../transport.js";
import { button, h } from "../ui/dom.js";
import { gameMenu } from "../ui/parts.js";
import { heading, page, show } from "../ui/screen.js";
import { cardsPanel } from "./cards-panel.js";
import { LaidCards } from "./laid-cards.js";
import { recorder } from "./recorder.js";
import { scores } from "./scores.js";
import { Scoresheet } from "./scoresheet.js";

/**
 * A wide screen shows both parts, and a phone the one that is chosen at its foot.
 * @type {(game: Game, sheet: Scoresheet) => () => Child}
 */
function race(game, sheet) {
  const laid = new LaidCards(game, Number(sheet.view.options.table));
  const drawScores = scores(sheet);
  let scoring = sheet.view.phase === "playing";
  /** @type {(name: string, value: boolean) => Child} */
  function tab(name, value) {
    const turn = () => {
      scoring = value;
      scrollTo(0, 0);
    };
    return button(name, turn, { "aria-pressed": scoring === value });
  }
  return () => [
    h(
      "div.columns",
      h("section.stack.part", { class: scoring && "behind" }, cardsPanel(laid)),
      h("section.stack.part", { class: !scoring && "behind", "data-region": true }, drawScores()),
    ),
    h("div.answers.parts", tab(_("Cards"), false), tab(_("Scores"), true)),
  ];
}

export async function openTable() {
  const id = encodeURIComponent(currentPage().query.get("game") ?? "set81");
  /** @type {[Game, Listed[]]} */
  const [game, listed] = await Promise.all([
    loadGame(`/api/games/${id}`),
    request(`/api/games?with=${id}`),
  ]);
  const sheet = await Scoresheet.open(game.guide);
  const draw = game.guide.traits.scored ? race(game, sheet) : recorder(sheet);
  const games = listed.filter(({ daily }) => !daily);
  const title = _("With real cards");
  const menu = gameMenu(games, game.guide.id, (other) => goTo(`/table?game=${other}`));
  show(() => page({ key: "real-table", title, corner: menu }, heading(title), draw()));
}
