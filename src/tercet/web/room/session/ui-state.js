// What a room's screens have open, half done or on its way, which no other device knows of.

/** @import {Child} from "../../ui/dom.js" */
/** @import {Lesson} from "../../lesson/lesson.js" */
/** @import {Listed, Options, Verdict} from "../../protocol.js" */

export class UiState {
  /** @type {Lesson | null} Open in the lobby, in place of the rules. */
  lesson = null;
  /** @type {"person" | "computer" | null} The kind of player being added. */
  adding = null;
  inviteCopied = false;
  /** @type {Listed[] | null} Those to choose from, while the host is changing the game. */
  games = null;
  /** When this screen went to the lobby, the table or the result. */
  phaseBegan = 0;
  /** Whether the host is being seated and the cards dealt. */
  starting = false;
  /** Whether the lobby is passed over, on the way to a game alone. */
  alone = false;
  /** Only the answer to the newest request is used. */
  guidesRequested = 0;

  /** @type {Options} Changes on their way to the server. */
  sentOptions = {};
  /**
   * Numbers that were refused. They go again with the next number, since some, like a table and
   * the sets in it, can only change together.
   * @type {Options}
   */
  refusedOptions = {};
  optionProblem = { name: "", message: "" };

  /** The pixels that the cards may fill. */
  tableSpace = { width: 0, height: 0 };
  /** @type {ResizeObserver | null} */
  tableObserver = null;
  /** @type {EventTarget | null} A button that acted on the press, and so ignores the click. */
  pressed = null;
  /** @type {{target: Element | null, at: number}} The newest press on a card or a call button. */
  lastPress = { target: null, at: 0 };
  /** The game in which hints have been on offer, so that their button stays. */
  hintsIn = -1;
  /** About how many letters of a name fit beside a score. */
  nameLetters = 9;
  /** @type {Verdict | "menu" | null} What is open beside the table. */
  drawer = null;
  /** @type {Element | null} Where the focus returns when the drawer closes. */
  drawerOpener = null;

  /** @type {{round: number, draw: () => Child} | null} Open in place of the result. */
  review = null;
}
