// Doing something that the server may refuse.

import { messageOf } from "../refusal.js";
import { announce } from "./voice.js";

/** Why it was refused, which is also announced, or else "". @param {() => unknown} act */
export async function attempt(act) {
  try {
    await act();
    return "";
  } catch (error) {
    announce(messageOf(error));
    return messageOf(error);
  }
}
