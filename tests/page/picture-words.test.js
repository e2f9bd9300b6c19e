// The words that pictures and emoji bring with them in the editor.

import "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { edited, setPicture } from "../../src/tercet/web/design/edits.js";

const STARTER = {
  pictures: {},
  features: [{ draw: "picture", looks: ["🐱", "🐶", "🐟"], words: ["cat", "dog", "fish"] }],
};
const given = (form, value, look) => edited(form, (f) => setPicture(f.features[0], value, look));
const wordsOf = (form) => form.features[0].words;
const dropped = (...files) => files.reduce((form, file, i) => given(form, i, file), STARTER);

test("files keep their names whatever the starter emoji were called", () => {
  assert.deepEqual(wordsOf(dropped("dog.jpg", "fish.jpg", "cat.jpg")), ["dog", "fish", "cat"]);
  const [{ looks, words }] = dropped("dog.jpg").features;
  assert.deepEqual([looks[1], words[1]], ["🐱", "cat"]);
});

test("a name is tidied, and a code is no word", () => {
  const form = dropped("wave_,_to.svg", "1F60A.svg", "IMG_2041.HEIC");
  assert.deepEqual(wordsOf(form), ["wave, to", "picture 2", "picture 3"]);
});

test("another emoji does not keep the starter's word", () => {
  const form = ["🇵🇱", "🚀", "🐦"].reduce((f, emoji, i) => given(f, i, emoji), STARTER);
  assert.deepEqual(wordsOf(form), ["Poland", "picture 2", "bird"]);
  assert.equal(wordsOf(given(form, 0, "🇮🇩"))[0], "Indonesia");
});

test("a word that was typed stays", () => {
  const typed = edited(STARTER, (form) => form.features[0].words.splice(0, 1, "home"));
  assert.equal(wordsOf(given(typed, 0, "🇵🇱"))[0], "home");
});
