// The cards of a real table, the taps that name one, and the scoresheets that a browser keeps.

import "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { forgetGames } from "../../src/tercet/web/storage/memory.js";
import { LaidCards } from "../../src/tercet/web/table/laid-cards.js";
import { neighbours, nextChoices } from "../../src/tercet/web/table/picker.js";
import { storedSheet } from "../../src/tercet/web/table/scoresheet.js";
import { fixture, holding } from "./storage.js";

const deckOf = (base, features) =>
  Array.from({ length: base ** features }, (_none, n) => n.toString(base).padStart(features, "0"));

function laidWith(...cards) {
  const art = Object.fromEntries(deckOf(3, 3).map((id) => [id, { label: id }]));
  const laid = new LaidCards({ guide: { id: "set27", claim_size: 3 }, art }, 6);
  laid.lay(cards);
  return laid;
}

test("any card of any deck is named in at most three taps", () => {
  const decks = [2, 3, 4, 5, 6].map((features) => deckOf(3, features));
  for (const deck of [...decks, deckOf(4, 3), deckOf(2, 6).slice(1)]) {
    let reached = [""];
    for (let tap = 0; tap < 3; tap++) reached = reached.flatMap((id) => nextChoices(deck, id));
    assert.deepEqual(reached, deck);
    assert.ok(nextChoices(deck, "").length <= 16);
  }
});

test("a card is corrected to those that differ in one feature", () => {
  assert.deepEqual(neighbours(deckOf(3, 2), "01"), ["00", "02", "11", "21"]);
});

test("a card that is removed leaves a gap, which the next one fills", () => {
  const laid = laidWith("000", "001", "002", "010", "011", "012");
  assert.equal(laid.adding, false);
  laid.chosen = [1, 5];
  laid.removeChosen();
  assert.deepEqual(laid.cards, ["000", null, "002", "010", "011"]);
  assert.equal(laid.adding, true);
  laid.put("222");
  assert.deepEqual(laid.cards, ["000", "222", "002", "010", "011"]);
});

test("the table is read by rows, and holds no unknown or repeated card", () => {
  const laid = laidWith("000", "999", "000", "111");
  laid.arrange(3);
  assert.deepEqual(laid.spoken, [
    "Row 1. Card 1: 000; Card 2: empty; Card 3: empty.",
    "Row 2. Card 4: 111.",
  ]);
});

test("when a table shrinks, its last cards close the gaps", () => {
  const laid = laidWith("000", null, "002", null, "011", "012", null, "100");
  laid.closeGaps();
  assert.deepEqual(laid.cards, ["000", "012", "002", "100", "011"]);
});

test("a chain's claim becomes its last set", () => {
  const laid = laidWith("001", "002", "010", "000", "111", "222");
  Object.assign(laid, { chained: true, guide: { ...laid.guide, links: 3 }, chosen: [0, 1, 3] });
  laid.call = { verdict: { holds: true, cards: ["001", "002", "000"] } };
  laid.removeChosen();
  assert.deepEqual(laid.cards, [null, null, "010", "001", "002", "000"]);
});

/** It counts the answers that it would have given. */
async function photographed(reading) {
  const laid = Object.assign(laidWith(), { answers: 0, reveal: () => (laid.answers += 1) });
  const cards = ["000", "001", "002", "010", "011"];
  await laid.photograph(async () => ({ cards, rows: [2, 3], doubtful: [], ...reading }));
  return laid;
}

test("a sure photograph is answered at once, and read aloud in its own rows", async () => {
  const laid = await photographed({ missed: false });
  assert.equal(laid.answers, 1);
  assert.equal(laid.spoken[0], "Row 1. Card 1: 000; Card 2: 001.");
});

test("each doubt is asked about before the answer, even after a reload", async () => {
  const laid = await photographed({ doubtful: [2, 4], missed: true });
  laid.put("222", 3);
  assert.equal(laid.question, "Are the marked cards right? Card 2: 001.");
  assert.equal(new LaidCards(laid, 6).question, laid.question);
  laid.confirm();
  assert.deepEqual([laid.question, laid.answers], ["There are 5 cards here. Is that all?", 0]);
  laid.confirm();
  assert.deepEqual([laid.question, laid.answers], ["", 1]);
});

test("a doubtful card that is removed was none, and leaves its row and the other doubts", async () => {
  const laid = await photographed({ doubtful: [2, 4], missed: false });
  laid.chosen = [1];
  laid.removeChosen();
  assert.deepEqual(laid.inRows(), [[0], [1, 2, 3]]);
  assert.equal(laid.question, "Are the marked cards right? Card 3: 010.");
  assert.deepEqual([laid.adding, laid.answers], [false, 0]);
});

test("a picture with no cards gets no answer", async () => {
  const none = await photographed({ cards: [], rows: [], missed: true });
  assert.match(none.camera.problem, /No cards were found/);
  assert.deepEqual([none.question, none.answers], ["", 0]);
});

test("the scoresheets of version 1 are read, until the games are forgotten", () => {
  holding(fixture("scoresheets-1.json"));
  assert.deepEqual(storedSheet("set81").names, ["Ann", "Ben"]);
  assert.equal(storedSheet("trios").notes.length, 4);
  forgetGames(false);
  assert.deepEqual(storedSheet("set81").names, []);
});
