// The rooms' steps in IndexedDB, for tercet.offline.store. Each call is one transaction, and the
// browser runs those of all its tabs one after another.

const VERSION = 1;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const opening = indexedDB.open("tercet.rooms", VERSION);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("epochs"); // By code.
    opening.result.createObjectStore("steps"); // By [code, seq].
  };
  return result(opening);
}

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
  opened ??= open();
  const mode = name === "read" || name === "epoch" ? "readonly" : "readwrite";
  const transaction = (await opened).transaction(["epochs", "steps"], mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = [transaction.objectStore("epochs"), transaction.objectStore("steps")];
  const [answer] = await Promise.all([CALLS[name](stores[0], stores[1], ...rest), committed]);
  return JSON.stringify(answer);
}
