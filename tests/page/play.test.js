// What the screens of a game say, drawn without a browser.

import "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { resultPicture } from "../../src/tercet/web/cards/checks.js";
import { languageSwitch } from "../../src/tercet/web/language/switch.js";
import { giveUpButton } from "../../src/tercet/web/room/table/drawer.js";
import { Race } from "../../src/tercet/web/room/ways/race.js";
import { scores } from "../../src/tercet/web/room/ways/scored/scores.js";
import { render } from "../../src/tercet/web/ui/dom.js";

globalThis.ResizeObserver = window.ResizeObserver;

function drawn(sketch) {
  const place = document.createElement("div");
  render(place, sketch);
  return place;
}

const texts = (place, selector) => [...place.querySelectorAll(selector)].map((e) => e.textContent);

function racing(view, more = {}) {
  const players = (view.players ?? []).map((player, seat) => ({ ...player, seat }));
  const room = { view, players, now: 0, delays: [], holds: () => false, ...more };
  return Object.assign(room, { way: new Race(room) });
}

test("a check's result is pictured with the deck's own shapes", () => {
  const features = [
    { draw: "number", pictures: ["1", "2", "3"] },
    { draw: "shape", pictures: ["○", "△", "□"] },
  ];
  const shown = (result) => drawn(resultPicture({ features }, result)).textContent;
  assert.deepEqual(["same", "different", "mixed"].map(shown), ["○○○", "○△□", "○○△"]);
});

test("a computer's note goes under its name where both do not fit", () => {
  const players = ["Pip (computer)", "Bo (my son)"].map((name) => ({ name, present: true }));
  players[0].bot = "medium";
  const room = racing({ players });
  room.way.nameLetters = 11;
  assert.deepEqual(texts(drawn(scores(room)), ".name"), ["Pip", "computer", "Bo (my son)", ""]);
  room.way.nameLetters = 14;
  assert.equal(texts(drawn(scores(room)), ".name")[0], "Pip (computer)");
});

test("a game whose claims have any size says to press Claim", () => {
  const prompt = (any_size, picked, last_verdict) =>
    racing({ last_verdict }, { guide: { any_size }, picking: { picked } }).way.prompt();
  assert.match(prompt(true, [], null), /press “Claim”/);
  assert.match(prompt(true, ["000001"], {}), /press “Claim”/);
  assert.equal(prompt(true, [], {}), "");
  assert.equal(prompt(false, ["000"], null), "");
});

test("in a teacher's pause, Give up says why it cannot, and asks nothing", () => {
  const said = [];
  const more = { voted: () => false, say: (words) => said.push(words) };
  drawn(giveUpButton(racing({ classroom: { paused: true } }, more))).firstChild.click();
  assert.deepEqual(said, ["The game is paused."]);
  assert.equal(document.querySelector("[role=alertdialog]"), null);
});

test("a language that cannot be fetched says so, and is not remembered", async () => {
  document.documentElement.dataset.languages = '{"en": "English", "de": "Deutsch"}';
  globalThis.fetch = () => Promise.reject(new TypeError("Offline"));
  globalThis.setTimeout = () => 0;
  drawn(languageSwitch()).querySelector("button").click();
  drawn(languageSwitch()).querySelector("[lang=de]").click();
  await new Promise(setImmediate);
  assert.match(drawn(languageSwitch()).querySelector("[lang=de] + *").textContent, /did not load/);
  assert.equal(localStorage.getItem("tercet.lang"), null);
});
