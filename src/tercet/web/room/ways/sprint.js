// A sprint: the cards never run out, and it ends at a goal or when the time is up.

import { minutes } from "../../language/formats.js";
import { _ } from "../../language/language.js";
import { Scored } from "./scored.js";

export class Sprint extends Scored {
  computers = true;

  status() {
    const { view, now } = this.room;
    const { goal, seconds } = view.options;
    if (!seconds) return [this.clock(), _("First to {goal}", { goal: Number(goal) })];
    const left = Number(seconds) - Math.max(0, now - (view.began ?? now));
    return [_("{time} left", { time: minutes(Math.ceil(left)) })];
  }
}
