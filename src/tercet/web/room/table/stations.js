// Where each player of a shared screen sits, which gives her a key and an edge. Nobody moves when
// another leaves, and a newcomer takes the first station that is free.

import { keepInTab, keptInTab } from "../../storage/memory.js";

export class Stations {
  /** @param {string} code */
  constructor(code) {
    this.code = code;
    /** The seat at each station, or null where its player has left. @type {(number | null)[]} */
    this.seats = keptInTab(`${code}.stations`) ?? [];
  }

  /**
   * @param {number[]} held The seats of this screen.
   * @param {boolean} playing
   */
  follow(held, playing) {
    const alone = held.length < 2 && !playing;
    const seats = alone ? [] : this.seats.map((seat) => (held.includes(seat ?? -1) ? seat : null));
    for (const seat of held.filter((seat) => !seats.includes(seat))) {
      seats[seats.includes(null) ? seats.indexOf(null) : seats.length] = seat;
    }
    if (!playing) while (seats[seats.length - 1] === null) seats.pop();
    if (seats.join() !== this.seats.join()) keepInTab(`${this.code}.stations`, seats);
    this.seats = seats;
  }
}
