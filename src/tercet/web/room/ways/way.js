// What a room's screens ask of a way of playing. Each way extends this, and keeps its own state.

/**
 * @typedef {{letter: string, help: string, act: () => void, repeatable?: boolean}} Key
 *
 * @typedef {object} News What a change means to someone who is listening.
 * @property {unknown[]} words Sentences for a screen reader.
 * @property {unknown[]} [aloud] Sentences for someone who has the cards read to them.
 * @property {Parameters<typeof import("../../ui/voice.js").sound>[0]} [sound]
 *
 * @typedef {object} Outcome
 * @property {readonly number[]} seats Whose emblems are shown.
 * @property {string} headline
 * @property {unknown[]} lead Sentences.
 * @property {Child} [record] What is said of a best time.
 * @property {boolean} [flourish]
 *
 * @typedef {object} Duties What has no default. After a change of game, `before` is another way's.
 * @property {() => {giveUp: string, again: string, newCards?: string | false}} labels
 *   For ending a game early, wanting another, and a deal of other cards where one is on offer.
 * @property {() => (string | false)[]} status Facts for the bar.
 * @property {() => {side: Child, edges?: Child}} panels What stands beside the table, and round it.
 * @property {(id: string, name: string) => {name: string, look?: unknown}} marked How a card stands out.
 * @property {() => string} obstacle Why a seated player can choose no card just now, if so.
 * @property {(whole: boolean) => string} chosen The chosen cards have changed. Gives what to do next.
 * @property {(before: any) => void} follow Keep in step with a new view, while the page shows the old.
 * @property {(before: any) => News} news
 * @property {() => Outcome} outcome
 * @property {() => {first?: Child, buttons?: Child, opened?: Child, details?: Child}} result
 *   The way's parts of the result: what comes first, its buttons, what they open, and the details.
 */

/** @template {Room} [R=Room] */
export class Way {
  /** The arena's class, by which stylesheets size the way's panel. */
  look = "";
  /** Whether the table keeps room for more cards. */
  grows = false;
  /** Whether the lobby offers computer players. */
  computers = false;
  /** Whether the lobby leads with the features, which are otherwise among the rules. */
  featuresFirst = false;
  /** Whether the quicker player gains, so that delays are worth showing. */
  raced = false;

  /** @param {R} room */
  constructor(room) {
    this.room = room;
  }

  /** Any help that was agreed, in a few words for the bar. */
  terms() {
    return "";
  }

  /** What the list of players says of a seat. @type {(seat: number) => string} */
  about(_seat) {
    return "";
  }

  /** How many cards the deck has left. */
  undealt() {
    return 0;
  }

  /** Whether a player may well want to stop, and should not have to look in the menu. */
  mayBeStuck() {
    return false;
  }

  /** Whether each player here has a key and an edge, so that letters choose no cards. */
  hasStations() {
    return false;
  }

  /** The shortcuts of a screen that has a seat. @returns {Key[]} */
  keys() {
    return [];
  }

  /** Cards that can be chosen besides the table's. @type {(view: R["view"]) => string[]} */
  carried(_view) {
    return [];
  }
}
