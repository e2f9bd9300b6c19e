// Where the cards lie, and what is shown of the players round them.

import "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { delayMatters } from "../../src/tercet/web/room/table/delays.js";
import { hiddenBelow, layout } from "../../src/tercet/web/room/table/layout.js";
import { lookOf } from "../../src/tercet/web/ui/players.js";

const SPACES = ["344x400", "392x344", "164x120", "316x336", "940x760", "732x700"];
const EXTRAS = [{}, { carried: 3 }, { captions: true }, { large: true }];
const SEVEN = [..."abcdefg"].map((name, seat) => ({ name, gone: seat === 3 }));

function assertSound(need) {
  const { rows, card, gap, left, top, scrolls } = layout(need);
  const columns = Math.max(...rows.map((row) => row.length));
  const spots = rows.flat();
  const said = JSON.stringify(need);
  assert.equal(spots.length, need.places + need.carried, said);
  assert.equal(new Set(spots).size, spots.length, said);
  assert.ok(Math.min(card.width, card.height) >= 44, said);
  assert.ok(need.width <= 300 || columns > 1 || rows.length <= 3, said);
  assert.ok(left + columns * (card.width + gap) - gap <= need.width, said);
  assert.ok(scrolls || top + rows.length * (card.height + gap) - gap <= need.height, said);
}

for (const space of SPACES) {
  test(`any table in ${space} has every place once and large enough`, () => {
    const [width, height] = space.split("x").map(Number);
    for (let usual = 3; usual <= 21; usual++) {
      for (let places = usual; places <= 48; places += 3) {
        for (const more of EXTRAS) {
          assertSound({ width, height, usual, places, carried: 0, grows: true, ...more });
        }
      }
    }
  });
}

test("a row that is out of sight is counted until it is scrolled to", () => {
  const need = { width: 336, height: 380, usual: 12, places: 18, carried: 0, large: true };
  const laid = layout(need);
  assert.equal(hiddenBelow(laid, need.height).length, 12);
  assert.deepEqual(hiddenBelow(laid, 8 * (laid.card.height + laid.gap)), ["17", "18"]);
  assert.deepEqual(hiddenBelow(layout({ ...need, large: false }), need.height), []);
});

test("a seventh seat takes a look that is free", () => {
  assert.equal(lookOf(SEVEN, 6), 3);
});

test("only a long delay is shown", () => {
  const room = { players: SEVEN, way: { raced: true }, delays: [2, 60, 180, null] };
  const shown = room.delays.map((_, seat) => delayMatters(room, seat));
  assert.deepEqual(shown, [false, false, true, false]);
});
