// What is kept of the drills. Each device has its own tallies, so that files can be merged.

/** @import {Drilled} from "../storage/memory.js" */
/** @import {Round} from "./round.js" */
import { recall, remember } from "../storage/memory.js";

/** What is left of a kind's past after each new answer, so that improvement shows. */
const FADING = 0.9;

/** @param {number} n */
const brief = (n) => Math.round(n * 100) / 100;

/** One drill's tallies from every device, added up by kind. @param {string} key */
export function habitsIn(key) {
  const tallies = recall("practice")[key] ?? [];
  return [...new Set(tallies.map(({ kind }) => kind))].map((kind) => {
    const alike = tallies.filter((tally) => tally.kind === kind);
    /** @param {(tally: Drilled) => number} part */
    const sum = (part) => alike.reduce((total, tally) => total + part(tally), 0);
    const taken = sum((tally) => tally.taken);
    const seconds = taken && sum((tally) => tally.seconds * tally.taken) / taken;
    return { kind, there: sum(({ there }) => there), taken, seconds: brief(seconds) };
  });
}

/** @type {(key: string, answer: Round["answers"][number]) => void} */
export function keep(key, { question: { kind }, right, seconds }) {
  const device = recall("device") || Math.random().toString(36).slice(2);
  const tallies = recall("practice")[key] ?? [];
  const alike = tallies.filter((tally) => tally.kind === kind);
  for (const tally of alike) {
    tally.there = brief(tally.there * FADING);
    tally.taken = brief(tally.taken * FADING);
  }
  let own = alike.find((tally) => tally.device === device);
  if (!own) {
    own = { kind, there: 0, taken: 0, seconds: 0, device, answers: 0 };
    tallies.push(own);
  }
  own.answers += 1;
  own.there += 1;
  if (right) {
    own.taken += 1;
    own.seconds = brief(own.seconds + (seconds - own.seconds) / own.taken);
  }
  remember("device", device);
  remember("practice", { ...recall("practice"), [key]: tallies });
}
