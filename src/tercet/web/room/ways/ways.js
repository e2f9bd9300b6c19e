// The ways of playing, by the name that a view gives. No other module of a room asks which is on.

/** @import {Duties, Way} from "./way.js" */
import { Circle } from "./circle.js";
import { Hunt } from "./hunt.js";
import { Race } from "./race.js";
import { Sprint } from "./sprint.js";

/** @type {Record<string, new (room: any) => Way<any> & Duties>} */
const WAYS = { circle: Circle, hunt: Hunt, race: Race, sprint: Sprint };

/** The way that a room's view is played, which keeps its state while it stays. @param {Room} room */
export function wayOf(room) {
  // A sprint calls itself a race, so that a program that can race can play it.
  const Played = WAYS[room.guide.traits.endless ? "sprint" : room.view.play];
  return room.way instanceof Played ? room.way : new Played(room);
}
