// A request that failed, with a sentence that can be shown.

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status The HTTP status, or 0 if nothing answered.
   * @param {string} [field] The part of a form that is at fault, if the server knows.
   */
  constructor(message, status, field) {
    super(message);
    this.status = status;
    this.field = field;
  }
}

/** Anything but a refusal is a fault in the page, and is thrown again. @param {unknown} error */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** What to tell the reader. @param {unknown} error */
export const messageOf = (error) => refusalOf(error).message;
