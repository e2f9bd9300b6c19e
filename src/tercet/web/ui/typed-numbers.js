// Cards' numbers as they are typed, where a 1 may be the start of 12.

/** How long a first digit waits for a second. */
export const DIGIT_MS = 900;

/**
 * On a French keyboard the digits need Shift, so the key's place counts too.
 * @param {{code: string, key: string}} event
 */
export const digitOf = ({ code, key }) => code.match(/^Digit(\d)$/)?.[1] ?? key.match(/^\d$/)?.[0];

/** The keys that end a number without waiting. */
export const ENDING_KEYS = [" ", "Enter", ","];

/** A number is taken as soon as no longer one could be meant, and otherwise after a short wait. */
export class NumberReader {
  digits = "";
  #timer = 0;

  /** @param {(number: number) => void} take */
  constructor(take) {
    this.take = take;
  }

  /** @type {(digit: string, highest: number) => void} */
  add(digit, highest) {
    if (Number(this.digits + digit) > highest) this.finish();
    this.digits += digit;
    clearTimeout(this.#timer);
    if (Number(this.digits) * 10 > highest || this.digits.length > 1) this.finish();
    else this.#timer = setTimeout(() => this.finish(), DIGIT_MS);
  }

  /** Take what has been typed, and say whether there was anything. */
  finish() {
    const { digits } = this;
    this.digits = "";
    clearTimeout(this.#timer);
    if (digits) this.take(Number(digits));
    return digits !== "";
  }
}
