// The socket to a room: it matches answers to commands, and resends what went unanswered.

import { ReconnectingSocket } from "../../socket.js";

/** Random letters and digits. `crypto.randomUUID` is missing on plain HTTP. */
export function randomText(bytes = 24) {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((value) => value.toString(16).padStart(2, "0")).join("");
}

/** What its listener sends once opened goes ahead of what is resent. */
export class Connection extends ReconnectingSocket {
  /** @type {Map<string, {text: string, resend: boolean, answer: (no: Refused | null) => void}>} */
  #unanswered = new Map();

  /**
   * Send a command, and learn why it was refused, or null once it is done.
   * @param {Command} command
   * @param {boolean} [resend] Whether it still makes sense on the next socket.
   * @returns {Promise<Refused | null>}
   */
  send(command, resend = true) {
    const id = randomText(8);
    const text = JSON.stringify({ ...command, id });
    this.write(text);
    return new Promise((answer) => this.#unanswered.set(id, { text, resend, answer }));
  }

  pulse() {
    this.write('{"type":"pulse","repeat":true}');
  }

  /** @param {Address} address */
  opened(address) {
    for (const [id, { resend }] of this.#unanswered) if (!resend) this.#unanswered.delete(id);
    const owed = [...this.#unanswered.values()];
    super.opened(address);
    for (const { text } of owed) this.write(text);
    this.pulse();
  }

  /** @param {any} message */
  heard(message) {
    super.heard(message);
    this.#unanswered.get(message.id)?.answer(message.type === "refused" ? message : null);
    this.#unanswered.delete(message.id);
  }
}
