// All that a page knows of one room: the newest view, the seats it holds, the commands it sends
// and what its screens have open. Whatever draws the room is given this object.

import { isolated } from "../../language/formats.js";
import { _, N_ } from "../../language/language.js";
import { messageOf } from "../../refusal.js";
import { followGames, recentPace } from "../../storage/history.js";
import { noteSeats, remember, seatsIn, stayIn } from "../../storage/memory.js";
import { hasServer } from "../../transport.js";
import { redraw } from "../../ui/screen.js";
import { announce, speak } from "../../ui/voice.js";
import { Lobby } from "../lobby/lobby.js";
import { OptionsForm } from "../lobby/options.js";
import { Drawer } from "../table/drawer.js";
import { Picking } from "../table/selection.js";
import { Stations } from "../table/stations.js";
import { Space } from "../table/table.js";
/** @import {Duties, Way} from "../ways/way.js" */
import { wayOf } from "../ways/ways.js";
import { Connection, randomText } from "./connection.js";
import { Editions } from "./editions.js";

const CONNECTION_PROBLEMS = {
  stalled: N_("The connection has stalled. Waiting for it…"),
  down: N_("The connection is lost. Reconnecting…"),
};

export class Room {
  /** Nothing is drawn before `ready`, by when these are set. */
  view = /** @type {View} */ ({});
  address = /** @type {Address} */ ({});
  ready = false;
  /** @type {Map<number, string>} The token of each seat that this screen holds. */
  #tokens = new Map();
  /** @type {(number | null)[]} */
  delays = [];
  watchers = 0;
  /** Words for this screen alone, such as a refusal. */
  notice = "";
  /** Why the room is no more, once that is so. */
  lostBecause = "";
  /** On a screen that has lost a seat, what took it. */
  unseatedBecause = "";
  /** The game's own part of the page. */
  way = /** @type {Way & Duties} */ ({});
  lobby = new Lobby();
  space = new Space();
  picking = new Picking(this);
  drawer = new Drawer(this);
  /** @type {{began: number, review?: (() => Child) | null}} Since the phase changed. A review replaces the result. */
  afterwards = { began: 0 };
  /** @type {HTMLElement | null} The element that it is drawn in. */
  root = null;
  #closing = new AbortController();
  closed = this.#closing.signal;
  /** @type {(before: View) => void} Told of each change, before it is drawn. */
  onchange = () => {};
  /** Told once, before the first drawing. */
  onready = () => {};
  /** A line from the page that holds the room, for the table and the result. */
  remark = () => "";
  /** @type {PrivateClue | null} It comes just before its view. */
  #clue = null;
  #storeProblem = "";
  #greeted = false;
  #starting = false;
  /** @type {string[]} The tokens to join with, whether or not they have been welcomed yet. */
  #held;
  /**
   * The newest unanswered command of each type and seat.
   * @type {Map<string, {wish: string, answer: ReturnType<Connection["send"]>}>}
   */
  #waiting = new Map();
  #reading = { clock: 0, at: 0 };

  /**
   * @param {string} code
   * @param {Game & {samples: string[][]}} game `samples` has a drawing of each value of each feature.
   * @param {boolean} embedded Whether it is one part of a page, and so leaves the rest alone.
   */
  constructor(code, { guide, art, samples }, embedded) {
    this.embedded = embedded;
    this.code = code;
    this.guide = guide;
    this.art = art;
    this.samples = samples;
    this.hostToken = stayIn(code).host;
    this.#held = seatsIn(code);
    this.connection = new Connection(`/api/rooms/${code}/socket`, `/api/rooms/${code}`, this);
    this.options = new OptionsForm(code, async (options) => {
      const command = { type: "options", options, seat: this.hostSeat, seen: this.view.seq };
      return (await this.connection.send(command))?.message ?? "";
    });
    this.editions = new Editions(this, (view) => this.#see(view));
    this.stations = new Stations(code);
  }

  /** Disconnect, and stop every timer and listener. */
  close() {
    this.#closing.abort();
  }

  /** Do something at intervals until the room is closed. @type {(ms: number, act: () => void) => void} */
  every(ms, act) {
    const timer = setInterval(act, ms);
    this.closed.addEventListener("abort", () => clearInterval(timer));
  }

  /** An element of this room, whatever else the page shows. @param {string} selector */
  element(selector) {
    return /** @type {HTMLElement | null} */ (this.root?.querySelector(selector) ?? null);
  }

  /** Draw, and then move the focus to what may be new. @param {string} selector */
  focusOn(selector) {
    redraw();
    this.element(selector)?.focus();
  }

  /** Whether keys and changes of focus are this room's business. */
  get hasFocus() {
    return !this.embedded || Boolean(this.root?.contains(document.activeElement));
  }

  /**
   * Those held that the view has. A welcome comes before the view with its seat, and a room that
   * was restored from a backup may have lost one.
   */
  get seats() {
    const held = [...this.#tokens.keys()];
    return held.filter((seat) => this.view.players?.[seat]).sort((a, b) => a - b);
  }

  /** Everyone who still has a seat. This screen's own are here before the server knows it. */
  get players() {
    return this.view.players
      .map((player, seat) => ({ ...player, seat, present: player.present || this.holds(seat) }))
      .filter((player) => !player.gone);
  }

  get hosting() {
    return this.seats.length > 0 ? this.holds(this.view.host) : Boolean(this.hostToken);
  }

  /** What players may do by themselves. In a class, each of these is the teacher's. */
  get may() {
    const free = !this.view.classroom;
    return {
      invite: free && hasServer,
      changeSeats: free,
      pause: free,
      start: free,
      sendDeal: free,
    };
  }

  /** What sets it apart from the other tables of a class, or "". */
  get label() {
    const number = this.view.classroom?.group;
    return number ? _("Group {number}", { number }) : "";
  }

  get hostName() {
    return this.name(this.view.host);
  }

  get full() {
    return this.players.length >= this.guide.seats;
  }

  /** The seat that a host's commands come from. A big screen has none. */
  get hostSeat() {
    return this.holds(this.view.host) ? this.view.host : undefined;
  }

  /** Why nothing can happen just now, if so. */
  get interruption() {
    const { state } = this.connection;
    return state === "up" ? this.#storeProblem : _(CONNECTION_PROBLEMS[state]);
  }

  /** What this screen's player alone is told of the table as it is. */
  get clue() {
    return this.#clue?.seq === this.view.seq ? this.#clue : null;
  }

  /** The room's clock. */
  get now() {
    const { clock, at } = this.#reading;
    return clock + (this.view.running ? (performance.now() - at) / 1000 : 0);
  }

  /** @param {number | null | undefined} seat */
  holds(seat) {
    return this.seats.includes(seat ?? -1);
  }

  /** @param {number | null | undefined} seat */
  name(seat) {
    const name = this.view.players[seat ?? -1]?.name ?? "";
    return /[\u0590-\u{10ffff}]/u.test(name) ? isolated(name) : name;
  }

  /**
   * @param {string} words For this screen alone.
   * @param {string} [aloud] For someone who has the cards read to them.
   */
  say(words, aloud = words) {
    this.notice = words;
    announce(words);
    speak(aloud);
  }

  /** Do something that needs the server, showing any refusal. @param {() => Promise<unknown>} act */
  attempt(act) {
    return act().catch((error) => this.say(messageOf(error)));
  }

  /**
   * Send a command, show any refusal, and learn whether it was done.
   * @param {Command} command
   */
  async send(command) {
    this.notice = "";
    const refused = await this.#sendOnce({ seat: this.seats[0], seen: this.view.seq, ...command });
    if (refused) this.say(refused.message);
    redraw();
    return !refused;
  }

  /**
   * While the link is slow nothing seems to happen, so people tap again, and mean it only once.
   * @param {Command} command
   */
  #sendOnce(command) {
    const kind = `${command.type} ${command.seat}`;
    const wish = JSON.stringify(command);
    const waiting = this.#waiting.get(kind);
    if (waiting?.wish === wish) return waiting.answer;
    const answer = this.connection.send(command).finally(() => {
      if (this.#waiting.get(kind)?.answer === answer) this.#waiting.delete(kind);
    });
    this.#waiting.set(kind, { wish, answer });
    return answer;
  }

  /** @param {Command} command */
  asHost(command) {
    return this.send({ ...command, seat: this.hostSeat });
  }

  /** @param {boolean} on */
  pause(on) {
    return this.send({ type: "pause", on });
  }

  /**
   * Deal, if what must come first is done. Presses meanwhile are ignored. The `rival`, who is
   * seated if need be, is first given this player's recent pace.
   * @param {() => boolean | Promise<boolean>} first
   * @param {{new_cards?: boolean, rival?: boolean}} [wishes]
   */
  async start(first, { new_cards, rival = this.view.has_rival } = {}) {
    if (this.#starting) return;
    this.#starting = true;
    const match = () => this.asHost({ type: "rival", pace: recentPace(this.guide.id) });
    if ((await first()) && (!rival || (await match())))
      await this.asHost({ type: "start", new_cards });
    this.#starting = false;
  }

  /** Whether this screen has voted. @param {string} field Of a player in the view. */
  voted(field, seats = this.seats) {
    return seats.length > 0 && seats.every((seat) => Reflect.get(this.view.players[seat], field));
  }

  /**
   * Cast a vote, or take it back. Those who share a screen vote as one.
   * @type {(type: string, field: string) => void} `field` says who has voted.
   */
  vote(type, field) {
    const on = !this.voted(field);
    const changing = this.seats.filter((seat) => this.voted(field, [seat]) !== on);
    for (const seat of changing) this.send({ type, on, seat });
  }

  /** @param {string} name */
  sit(name) {
    const shared = this.#tokens.size > 0;
    const host_token = shared ? undefined : this.hostToken;
    return this.send({ type: "join", name, shared, host_token, new_token: randomText() });
  }

  /** Take a seat under a name that will be offered next time. @param {string} name */
  async sitAs(name) {
    const own = this.#tokens.size === 0;
    const seated = await this.sit(name);
    if (own && seated) remember("name", name.trim());
    return seated;
  }

  /**
   * Show the lobby while the socket opens, if the server has said what it will say about our seats.
   * @type {(address: Address, greeting: any[]) => void}
   */
  foresee(address, greeting) {
    const welcomed = this.#held.every((held) => greeting.some(({ token }) => token === held));
    if (!welcomed || greeting.length === 0 || this.address.code) return;
    this.address = address;
    for (const message of greeting) this.heard(message);
    this.#greeted = true;
    this.#show(true);
  }

  /** @param {Address} address */
  async opened(address) {
    this.address = address;
    const returns = this.#held.map(async (token) => {
      const refused = await this.connection.send({ type: "join", token }, false);
      if (refused?.reason !== "bad-token" && refused?.reason !== "not-seated") return;
      this.#forget(token);
      if (!this.may.changeSeats) return; // The class's page finds out where a pupil now sits.
      this.unseatedBecause = refused.message;
      if (this.seats.length > 0) this.say(refused.message);
      else announce(refused.message);
    });
    if (returns.length === 0) this.#hostWithoutSeat().then(redraw);
    await Promise.all(returns);
    this.#greeted = true;
    this.#show();
  }

  /** @param {any} message */
  heard(message) {
    if (message.type === "view") return this.editions.receive(message);
    if (message.type === "welcome" && message.token) {
      this.#tokens.set(message.seat, message.token);
      this.unseatedBecause = "";
      if (!this.#held.includes(message.token)) this.#held.push(message.token);
      noteSeats(this.code, this.#held);
    } else if (message.type === "clue") {
      this.#clue = message;
    } else if (message.type === "pulse") {
      this.#reading = { clock: message.clock, at: performance.now() };
      this.delays = message.delays;
      this.watchers = message.watchers;
    } else if (message.type === "trouble") {
      this.#storeProblem = message.message ?? "";
      announce(message.message ?? _("Play can go on."));
    }
    if (!["welcome", "done", "clue"].includes(message.type)) this.#show();
  }

  connectionChanged() {
    if (!this.ready) return;
    announce(this.interruption || _("Connected again."));
    redraw();
  }

  /** @param {string} message */
  lost(message) {
    this.lostBecause = message;
    this.close();
    redraw();
  }

  #show(foreseen = false) {
    const known = this.#greeted && "seq" in this.view;
    if (known) this.stations.follow(this.seats, this.view.phase === "playing");
    if (known && !this.ready) {
      this.ready = true;
      this.onready();
      // The options may have changed between the guide and the view.
      if (!foreseen) this.editions.refreshGuide();
    }
    redraw();
  }

  /** @param {View} view */
  #see(view) {
    const before = this.view;
    const changed = view.seq !== before.seq;
    // A view's clock is that of its change, which on joining may be long past: a pulse follows.
    if (changed) this.#reading = { clock: view.clock, at: performance.now() };
    this.view = view;
    this.way = wayOf(this);
    if (changed && view.news) this.notice = "";
    for (const [seat, token] of this.#tokens) {
      if (!view.players[seat]?.gone) continue;
      this.#forget(token);
      if (view.seq === before.seq + 1) this.unseatedBecause = view.news;
    }
    followGames(this.code, this.guide, view, this.seats);
    if (changed && this.ready) this.onchange(before);
    this.#show();
  }

  /** @param {string} token Of a seat that was left, or taken away. */
  #forget(token) {
    for (const [seat, held] of this.#tokens) if (held === token) this.#tokens.delete(seat);
    this.#held = this.#held.filter((held) => held !== token);
    noteSeats(this.code, this.#held);
    if (this.#held.length === 0) this.#hostWithoutSeat();
  }

  async #hostWithoutSeat() {
    if (!this.hostToken) return;
    const refused = await this.connection.send({ type: "join", host_token: this.hostToken }, false);
    if (refused?.reason === "bad-token") this.hostToken = undefined;
  }
}
