// The classes that this browser teaches or has joined.

/** @import {ClassStay} from "../storage/memory.js" */
import { classesTaught, recall, remember } from "../storage/memory.js";

/** @type {(code: string) => ClassStay} */
export const stayAt = (code) => recall("classes")[code] ?? {};

/** @type {(code: string, change: ClassStay) => void} */
export const noteClass = (code, change) =>
  remember("classes", { ...recall("classes"), [code]: { ...stayAt(code), ...change } });

/** @param {string} code */
export function forgetClass(code) {
  const { [code]: _forgotten, ...others } = recall("classes");
  remember("classes", others);
}

/** Those that it teaches, the newest first. */
export const taughtClasses = () =>
  classesTaught()
    .map(([code, { teacher, title = "", date = "" }]) => ({ code, teacher, title, date }))
    .filter(({ date }) => date)
    .sort((a, b) => b.date.localeCompare(a.date));

/** The teacher's token for a class, or for a group, whose code begins as its class's does. @param {string} code */
export const teacherOf = (code) =>
  stayAt(code).teacher ??
  taughtClasses().find((own) => own.code.startsWith(code.slice(0, 3)))?.teacher;
