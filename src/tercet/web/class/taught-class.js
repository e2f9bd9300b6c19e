// All that the teacher's page knows of her class: the newest overview, her commands, what is open.

import { today } from "../language/formats.js";
import { _ } from "../language/language.js";
import { messageOf } from "../refusal.js";
import { OptionsForm } from "../room/lobby/options.js";
import { ReconnectingSocket } from "../socket.js";
import { request, requestAs } from "../transport.js";
import { attempt } from "../ui/attempt.js";
import { Loader } from "../ui/loader.js";
import { deadEnd, redraw } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { forgetClass, noteClass, stayAt } from "./known-classes.js";

export class TaughtClass {
  /** @type {Guide | null} That of the game that is chosen. */
  guide = null;
  /** @type {Listed[]} */
  games = [];
  /** Whether pupils' own scores are asked for. They never are to begin with. */
  ranking = false;
  /** Whether the code is shown large, once the lesson has begun. */
  inviting = false;
  /** @type {number | null} The pupil who is being renamed, moved or removed. */
  pupil = null;
  /** @type {{code: string, room: Room | null, whole: boolean} | null} The table that is open. */
  visit = null;
  /** @type {Results | null} The summary, while it is open. */
  results = null;
  /** The last refusal, by the part of the screen that tells it. @type {Record<string, string>} */
  problems = {};
  connected = true;
  #closing = new AbortController();
  #guides = new Loader();

  /**
   * @param {ClassDoor} door
   * @param {string} token
   * @param {Overview} overview
   */
  constructor(door, token, overview) {
    this.door = door;
    this.token = token;
    this.overview = overview;
    this.path = `/api/classes/${door.code}`;
    this.options = new OptionsForm(door.code, (options) =>
      this.#command({ type: "game", options }).then(() => "", messageOf),
    );
    this.socket = new ReconnectingSocket(`${this.path}/socket`, `${this.path}/door`, {
      closed: this.#closing.signal,
      opened: (door) => {
        this.door = door;
        this.socket.write(JSON.stringify({ token, ranking: this.ranking }));
      },
      heard: (message) => message.type === "overview" && this.#see(message),
      connectionChanged: () => {
        this.connected = this.socket.state === "up";
        redraw();
      },
      lost: () => this.deleted(),
    });
    this.socket.open();
    this.#loadGame();
  }

  get pupils() {
    return this.overview.groups.flatMap(({ players }) => players);
  }

  /** Ask the server about this class, as its teacher. @type {(tail: string, body?: object, method?: string) => Promise<any>} */
  request = (tail, body, method) => requestAs(this.token, this.path + tail, body, method);

  /** Stop following a class that is no more. */
  deleted() {
    this.#closing.abort();
    this.leaveTable();
    forgetClass(this.door.code);
    deadEnd(_("This class has been deleted."));
  }

  leaveTable() {
    this.visit?.room?.close();
    this.visit = null;
  }

  /** Send a command, tell any refusal at `place`, and learn whether it was done. @param {Command} command */
  send(command, place = "top") {
    return this.attempt(() => this.#command(command), place);
  }

  /** The same, for anything else that needs the server. @param {() => Promise<unknown>} act */
  async attempt(act, place = "top") {
    this.problems = {};
    this.problems = { [place]: await attempt(act) };
    redraw();
    return !this.problems[place];
  }

  /** @param {Command} command */
  async #command(command) {
    this.#see(await this.request(`/commands?ranking=${this.ranking}`, command));
  }

  /** Take in an overview, and close whatever it outdates. @param {Overview} overview */
  #see(overview) {
    const [before, { game, round, phase, groups }] = [this.overview, overview];
    this.overview = overview;
    if (game !== before.game || (this.#guides.problem && !this.#guides.busy)) this.#loadGame();
    if (round !== before.round) {
      this.inviting = false;
      if (this.visit) this.visit.whole = false;
    }
    if (phase === "over" && before.phase === "playing") announce(_("Every group has finished."));
    if (!groups.some(({ room }) => room === this.visit?.code)) this.leaveTable();
    if (!this.pupils.some(({ id }) => id === this.pupil)) this.pupil = null;
    redraw();
  }

  #loadGame() {
    const { code, game, title } = this.overview;
    noteClass(code, { teacher: this.token, title, date: stayAt(code).date ?? today() });
    this.guide = null; // Another game's choices do not fit these options.
    this.#guides.load(
      () => Promise.all([request("/api/games"), request(`${this.path}/guide`)]),
      ([offered, guide]) => {
        // A design from the editor is not among the server's games.
        const listed = offered.some((/** @type {Listed} */ { id }) => id === game);
        Object.assign(this, { guide, games: listed ? offered : [guide, ...offered] });
        this.options.reset();
      },
    );
  }
}
