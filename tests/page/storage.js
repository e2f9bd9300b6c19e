// What devices have in storage, and the fixtures of what earlier releases kept there.

import { readFileSync } from "node:fs";

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf-8"));

/** Start again with only this in storage. */
export function holding(kept = {}) {
  localStorage.clear();
  for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, JSON.stringify(value));
}

/** A device with storage of its own: call it with what to do there. */
export function device() {
  let kept = {};
  return async (act) => {
    holding(kept);
    const result = await act();
    const keys = Object.keys(localStorage);
    kept = Object.fromEntries(keys.map((key) => [key, JSON.parse(localStorage.getItem(key))]));
    return result;
  };
}
