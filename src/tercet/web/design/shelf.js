// Designs that were put aside for another. Pictures would soon fill localStorage, which also holds
// past games, so these are in IndexedDB.

/** @import {Form} from "../protocol.js" */
/** @typedef {{id: number, date: string, form: Form}} Shelved */

import { today } from "../language/formats.js";

/**
 * One transaction, which is on disk once this resolves.
 * @type {(act: (designs: IDBObjectStore) => IDBRequest) => Promise<any>}
 */
const onShelf = (act) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("tercet.designs", 1);
    opening.onerror = reject;
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("designs", { keyPath: "id", autoIncrement: true });
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("designs", "readwrite");
      const request = act(transaction.objectStore("designs"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });

/** The newest first. @returns {Promise<Shelved[]>} */
export const shelved = () =>
  onShelf((designs) => designs.getAll()).then(
    (all) => all.reverse(),
    () => [],
  );

/** Whether it is on the shelf now: storage may be forbidden or full. @param {Form} form */
export async function shelve(form) {
  const text = JSON.stringify(form);
  if ((await shelved()).some((kept) => JSON.stringify(kept.form) === text)) return true;
  return onShelf((designs) => designs.add({ date: today(), form })).then(Boolean, () => false);
}

/** @param {Shelved} design */
export const unshelve = ({ id }) => onShelf((designs) => designs.delete(id));
