// Requests to the server. Every failure becomes a sentence that can be shown.

export const NO_ANSWER = "The server is not answering. Check your connection and try again.";

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status The HTTP status, or 0 if nothing answered.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Get JSON or, given a body, post it.
 * @param {string} path
 * @param {object} [body]
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<any>}
 */
export async function request(path, body, patience = 30_000) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const signal = AbortSignal.timeout(patience);
  const response = await fetch(path, { signal, ...posting }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (response && answer?.message) throw new Refusal(answer.message, response.status);
  throw new Refusal(NO_ANSWER, 0);
}

/** @param {unknown} error */
export function sentence(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
