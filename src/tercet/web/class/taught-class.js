// All that the teacher's page knows of her class: the newest overview, her commands, what is open.

import { today } from "../language/formats.js";
/** @import {Choice, ClassDoor, Command, Guide, Listed, Overview, Results} from "../protocol.js" */
/** @import {Room} from "../room/session/room.js" */
import { messageOf } from "../refusal.js";
import { UiState } from "../room/session/ui-state.js";
import { ReconnectingSocket } from "../socket.js";
import { request, requestAs } from "../transport.js";
import { redraw } from "../ui/screen.js";
import { announce } from "../ui/voice.js";
import { noteClass, stayAt } from "./known-classes.js";

export class Teaching {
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
  problem = "";
  connected = true;
  ui = new UiState();
  /** Told of each overview, before it is drawn. @type {(before: Overview) => void} */
  onchange = () => {};
  /** Told that the class is no more. @type {(message: string) => void} */
  onlost = () => {};
  #closing = new AbortController();
  #guided = "";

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
      lost: (message) => this.onlost(message),
    });
    this.#see(overview);
  }

  get pupils() {
    return this.overview.groups.flatMap(({ players }) => players);
  }

  hangUp() {
    this.#closing.abort();
  }

  async refreshDoor() {
    this.door = await request(`${this.path}/door`);
  }

  /** @param {boolean} on */
  rank(on) {
    this.ranking = on;
    this.socket.renew();
  }

  /** Send a command, and learn why it was refused, or null once it is done. @param {Command} command */
  async ask(command) {
    try {
      const path = `${this.path}/commands?ranking=${this.ranking}`;
      this.#see(await requestAs(this.token, path, command));
      return null;
    } catch (error) {
      return { message: messageOf(error) };
    }
  }

  /** The same, showing any refusal. @param {Command} command */
  async send(command) {
    const refused = await this.ask(command);
    this.say(refused?.message ?? "");
    return !refused;
  }

  /** Do something that needs the server, showing any refusal. @param {() => Promise<unknown>} act */
  async attempt(act) {
    this.say(await act().then(() => "", messageOf));
  }

  /** @param {string} problem */
  say(problem) {
    this.problem = problem;
    announce(problem);
    redraw();
  }

  /** The class as the options' controls take a room. @param {Choice[]} choices */
  asRoom(choices) {
    const send = (/** @type {Command} */ { options }) => this.ask({ type: "game", options });
    const { door, ui, overview: view } = this;
    const host = { hosting: true, hostSeat: undefined };
    return { ...host, code: door.code, ui, view, guide: { choices }, connection: { send } };
  }

  /** @param {Overview} overview */
  #see(overview) {
    const before = this.overview;
    this.overview = overview;
    if (this.#guided !== overview.game) this.#loadGame(overview);
    this.onchange(before);
    redraw();
  }

  /** @param {Overview} overview */
  async #loadGame({ code, game, title }) {
    this.#guided = game;
    noteClass(code, { teacher: this.token, title, date: stayAt(code).date ?? today() });
    try {
      const asked = ["/api/games", `/api/classes/${code}/guide`].map((path) => request(path));
      const [offered, guide] = await Promise.all(asked);
      // A design from the editor is not among the server's games.
      const listed = offered.some((/** @type {{id: string}} */ { id }) => id === game);
      const games = listed ? offered : [guide, ...offered];
      if (this.#guided === game) Object.assign(this, { games, guide, ui: new UiState() });
      redraw();
    } catch {
      this.#guided = ""; // The next overview tries again.
    }
  }
}
