// The words that pictures and emoji bring with them in the editor.

import "./window.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { withNamedLook, withPicture, withWord } from "../../src/tercet/web/design/edits.js";

const STARTER = {
  pictures: {},
  features: [{ draw: "picture", looks: ["🐱", "🐶", "🐟"], words: ["cat", "dog", "fish"] }],
};
const wordsOf = (form) => form.features[0].words;
const dropped = (...files) =>
  files.reduce((form, file, i) => withPicture(form, 0, i, file, "data:"), STARTER);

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
  const form = ["🇵🇱", "🚀", "🐦"].reduce((f, emoji, i) => withNamedLook(f, 0, i, emoji), STARTER);
  assert.deepEqual(wordsOf(form), ["Poland", "picture 2", "bird"]);
  assert.equal(wordsOf(withNamedLook(form, 0, 0, "🇮🇩"))[0], "Indonesia");
});

test("a word that was typed stays", () => {
  assert.equal(wordsOf(withNamedLook(withWord(STARTER, 0, 0, "home"), 0, 0, "🇵🇱"))[0], "home");
});
