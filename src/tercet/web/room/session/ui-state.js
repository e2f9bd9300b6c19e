// What a room's screens have open, half done or on its way, which no other device knows of.

/** @import {Options} from "../../protocol.js" */

export class UiState {
  inviteCopied = false;
  /** @type {Options} Changes on their way to the server. */
  sentOptions = {};
  /**
   * Numbers that were refused. They go again with the next number, since some, like a table and
   * the sets in it, can only change together.
   * @type {Options}
   */
  refusedOptions = {};
  optionProblem = { name: "", message: "" };
}
