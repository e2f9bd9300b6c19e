// Designs that were put aside for another. Pictures would soon fill localStorage, which also holds
// past games, so these are in IndexedDB.

/** @typedef {{id: number, date: string, form: Form}} Shelved */

import { today } from "../language/formats.js";
import { database, result } from "../storage/database.js";

const shelf = database("tercet.designs", 1, { designs: { keyPath: "id", autoIncrement: true } });

/** @type {(act: (designs: IDBObjectStore) => IDBRequest) => Promise<any>} */
const onShelf = (act) => shelf("readwrite", ([designs]) => result(act(designs)));

/** The newest first. @returns {Promise<Shelved[]>} */
export const shelved = async () =>
  (await onShelf((designs) => designs.getAll()).catch(() => [])).reverse();

/** Whether it is on the shelf now: storage may be forbidden or full. @param {Form} form */
export async function shelve(form) {
  const text = JSON.stringify(form);
  if ((await shelved()).some((kept) => JSON.stringify(kept.form) === text)) return true;
  return onShelf((designs) => designs.add({ date: today(), form })).then(Boolean, () => false);
}

/** @param {Shelved} design */
export const unshelve = ({ id }) => onShelf((designs) => designs.delete(id));
