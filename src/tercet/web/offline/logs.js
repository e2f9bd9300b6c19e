// The rooms' steps in IndexedDB, for tercet.offline.store. Each call is one transaction, and the
// browser runs those of all its tabs one after another.

import { database, result } from "../storage/database.js";

/** Epochs are by code, and steps by [code, seq]. */
const rooms = database("tercet.rooms", 1, { epochs: {}, steps: {} });

/** @type {Record<string, (epochs: IDBObjectStore, steps: IDBObjectStore, ...rest: any[]) => Promise<unknown>>} */
const CALLS = {
  async create(epochs, steps, code, step) {
    if (await result(epochs.count(code))) return false;
    epochs.add(0, code);
    steps.add(step, [code, 0]);
    return true;
  },
  async take(epochs, _steps, code, expected) {
    const epoch = await result(epochs.get(code));
    if (epoch === undefined) return null;
    if (expected !== null && expected !== epoch) return 0;
    epochs.put(epoch + 1, code);
    return epoch + 1;
  },
  async append(epochs, steps, code, epoch, seq, step) {
    if ((await result(epochs.get(code))) !== epoch) return false;
    steps.add(step, [code, seq]);
    return true;
  },
  async read(epochs, steps, code, first, most) {
    if (!(await result(epochs.count(code)))) return null;
    return result(steps.getAll(IDBKeyRange.bound([code, first], [code, Infinity]), most));
  },
  epoch: async (epochs, _steps, code) => (await result(epochs.get(code))) ?? null,
};

/**
 * @param {string} call JSON: a name from CALLS, then its arguments.
 * @returns {Promise<string>} JSON, once the transaction has committed.
 */
export async function transact(call) {
  const [name, ...rest] = JSON.parse(call);
  const mode = name === "read" || name === "epoch" ? "readonly" : "readwrite";
  const answer = await rooms(mode, ([epochs, steps]) => CALLS[name](epochs, steps, ...rest));
  return JSON.stringify(answer);
}
