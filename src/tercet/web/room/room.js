// This browser's place in a room: the newest view, the seats it holds, and the commands it sends.

/** @import {Address, Command, Game, Player, View} from "../protocol.js" */
import { keepGame } from "../history.js";
import { noteSeats, noteStay, remember, seatsIn, stayIn } from "../memory.js";
import { deadEnd, redraw } from "../screen.js";
import { announce, speak } from "../voice.js";
import { Link, randomText } from "./link.js";

const LINK_WORDS = {
  up: "",
  stalled: "The connection has stalled. Waiting for it…",
  down: "The connection is lost. Reconnecting…",
};

export class Room {
  /** Nothing is drawn before `ready`, by when both are set. */
  view = /** @type {View} */ ({});
  address = /** @type {Address} */ ({});
  ready = false;
  /** @type {Map<number, string>} The token of each seat that this screen holds. */
  tokens = new Map();
  /** @type {(number | null)[]} */
  delays = [];
  watchers = 0;
  /** Words for this screen alone, such as a refusal. */
  notice = "";
  /** @type {(before: View) => void} Told of each change, before it is drawn. */
  onchange = () => {};
  #storeTrouble = "";
  #greeted = false;
  /** @type {string[]} The tokens to join with, whether or not they have been welcomed yet. */
  #held;
  #reading = { clock: 0, at: 0 };

  /**
   * @param {string} code
   * @param {Game} game
   */
  constructor(code, { guide, art }) {
    this.code = code;
    this.guide = guide;
    this.art = art;
    this.hostToken = stayIn(code).host;
    this.#held = seatsIn(code);
    this.link = new Link(code, this);
  }

  get seats() {
    return [...this.tokens.keys()].sort((a, b) => a - b);
  }

  /** Everyone who still has a seat. @returns {(Player & {seat: number})[]} */
  get players() {
    return this.view.players.map((player, seat) => ({ ...player, seat })).filter((p) => !p.gone);
  }

  get hosting() {
    return this.tokens.size > 0 ? this.holds(this.view.host) : Boolean(this.hostToken);
  }

  get hostName() {
    return this.name(this.view.host) || "The host";
  }

  get full() {
    return this.players.length >= this.guide.seats;
  }

  /** The seat that a host's commands come from. A big screen has none. */
  get hostSeat() {
    return this.holds(this.view.host) ? this.view.host : undefined;
  }

  /** Why nothing can happen just now, if so. */
  get trouble() {
    return LINK_WORDS[this.link.state] || this.#storeTrouble;
  }

  /** The room's clock. */
  get now() {
    const { clock, at } = this.#reading;
    return clock + (this.view.running ? (performance.now() - at) / 1000 : 0);
  }

  /** @param {number | null | undefined} seat */
  holds(seat) {
    return this.tokens.has(seat ?? -1);
  }

  /** @param {number | null | undefined} seat */
  name(seat) {
    // The marks keep a right-to-left name from reordering the sentence around it.
    const name = this.view.players[seat ?? -1]?.name ?? "";
    return /[\u0590-\u{10ffff}]/u.test(name) ? `\u2068${name}\u2069` : name;
  }

  /**
   * @param {string} words For this screen alone.
   * @param {string} [aloud] For someone who has the cards read to them.
   */
  say(words, aloud = words) {
    this.notice = words;
    announce(words);
    speak(aloud);
    redraw();
  }

  /**
   * Send a command, show any refusal, and learn whether it was done.
   * @param {Command} command
   */
  async send(command) {
    this.notice = "";
    const refused = await this.link.send({ seat: this.seats[0], ...command });
    if (refused) this.say(refused.message);
    else redraw();
    return !refused;
  }

  /** @param {Command} command */
  asHost(command) {
    return this.send({ ...command, seat: this.hostSeat });
  }

  /** Whether this screen has voted. @param {"asking" | "giving_up"} field */
  voted(field) {
    return this.tokens.size > 0 && this.seats.every((seat) => this.view.players[seat][field]);
  }

  /**
   * Cast a vote, or take it back. Those who share a screen vote as one.
   * @param {"more" | "give_up"} type
   */
  vote(type) {
    const on = !this.voted(type === "more" ? "asking" : "giving_up");
    for (const seat of this.seats) this.send({ type, on, seat });
  }

  /** @param {string} name */
  sit(name) {
    const shared = this.tokens.size > 0;
    const host_token = shared ? undefined : this.hostToken;
    return this.send({ type: "join", name, shared, host_token, new_token: randomText() });
  }

  /** Take a seat under a name that will be offered next time. @param {string} name */
  async sitAs(name) {
    const own = this.tokens.size === 0;
    const seated = await this.sit(name);
    if (own && seated) remember("name", name.trim());
    return seated;
  }

  /** @param {Address} address */
  async opened(address) {
    this.address = address;
    const returns = this.#held.map(async (token) => {
      const refused = await this.link.send({ type: "join", token }, false);
      if (refused?.reason === "bad-token" || refused?.reason === "not-seated") this.#forget(token);
    });
    await Promise.all(returns.length > 0 ? returns : [this.#hostWithoutSeat()]);
    this.#greeted = true;
    this.#show();
  }

  /** @param {any} message */
  heard(message) {
    if (message.type === "view") this.#see(message);
    else if (message.type === "welcome" && message.token) {
      this.tokens.set(message.seat, message.token);
      if (!this.#held.includes(message.token)) this.#held.push(message.token);
      noteSeats(this.code, this.#held);
    } else if (message.type === "pulse") {
      this.#reading = { clock: message.clock, at: performance.now() };
      this.delays = message.delays;
      this.watchers = message.watchers;
    } else if (message.type === "trouble") {
      this.#storeTrouble = message.message ?? "";
      announce(message.message ?? "Play can go on.");
    }
    // A welcome names a seat that only the view after it has.
    if (message.type !== "welcome" && message.type !== "done") this.#show();
  }

  linkChanged() {
    if (!this.ready) return;
    announce(this.trouble || "Connected again.");
    redraw();
  }

  /** @param {string} message */
  lost(message) {
    deadEnd(message);
  }

  #show() {
    this.ready ||= this.#greeted && "seq" in this.view;
    redraw();
  }

  /** @param {View} view */
  #see(view) {
    const before = this.view;
    const changed = view.seq !== before.seq;
    // A view's clock is that of its change, which on joining may be long past: a pulse follows.
    if (changed) this.#reading = { clock: view.clock, at: performance.now() };
    this.view = view;
    if (changed && view.news) this.notice = "";
    for (const [seat, token] of this.tokens) if (view.players[seat]?.gone) this.#forget(token);
    this.#keepHistory();
    if (changed && this.ready) this.onchange(before);
  }

  #keepHistory() {
    const { phase, round } = this.view;
    if (this.tokens.size === 0 || phase === "lobby") return;
    const playing = stayIn(this.code).round === round;
    if (phase === "playing" && !playing) noteStay(this.code, { round });
    if (phase === "over" && playing) {
      noteStay(this.code, { round: undefined });
      keepGame(this.code, this.guide, this.view);
    }
  }

  /** @param {string} token Of a seat that was left, or taken away. */
  #forget(token) {
    for (const [seat, held] of this.tokens) if (held === token) this.tokens.delete(seat);
    this.#held = this.#held.filter((held) => held !== token);
    noteSeats(this.code, this.#held);
    if (this.#held.length === 0) this.#hostWithoutSeat();
  }

  async #hostWithoutSeat() {
    if (!this.hostToken) return;
    const refused = await this.link.send({ type: "join", host_token: this.hostToken }, false);
    if (refused?.reason === "bad-token") this.hostToken = undefined;
  }
}
