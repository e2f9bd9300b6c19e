// A sprint: the cards never run out, and the first to reach the goal wins.

import { _ } from "../../language/language.js";
import { Scored } from "./scored.js";

export class Sprint extends Scored {
  grows = true;
  computers = true;

  status() {
    return [this.clock(), _("First to {goal}", { goal: Number(this.room.view.options.goal) })];
  }
}
