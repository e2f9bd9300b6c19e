// IndexedDB with promises.

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * A database, opened when it is first used. It gives what runs one transaction over all its stores,
 * which is on disk once that resolves.
 * @param {string} name
 * @param {number} version
 * @param {Record<string, IDBObjectStoreParameters>} stores
 * @returns {(mode: IDBTransactionMode, act: (stores: IDBObjectStore[]) => unknown) => Promise<any>}
 */
export function database(name, version, stores) {
  const names = Object.keys(stores);
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;
  function open() {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const store of names) opening.result.createObjectStore(store, stores[store]);
    };
    return result(opening);
  }
  return async (mode, act) => {
    opened ??= open();
    const transaction = (await opened).transaction(names, mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const answer = act(names.map((store) => transaction.objectStore(store)));
    return (await Promise.all([answer, committed]))[0];
  };
}
