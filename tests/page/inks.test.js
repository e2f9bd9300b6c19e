// The names that the page gives to a player's own colours.

import "./window.js";

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { nameOf, namesOf } from "../../src/tercet/web/cards/inks.js";

const SERVERS_INKS = `
import json
from tercet.cards.inks import NAMES
from tercet.cards.looks import COLOURS
print(json.dumps([NAMES, {ink: name for name, ink in COLOURS.items()}]))`;

test("every name is one that the server knows", () => {
  const [names, inks] = JSON.parse(execFileSync(".venv/bin/python", ["-c", SERVERS_INKS]));
  const named = {
    ...inks,
    "#ffffff": "white",
    "#0044aa": "blue",
    "#00e5ff": "blue",
    "#00ff00": "green",
    "#ffff00": "yellow",
    "#ff00ff": "pink",
    "#800000": "red",
    "#202020": "black",
  };
  for (const [ink, name] of Object.entries(named)) assert.equal(nameOf(ink), name, ink);
  const shaded = Object.keys(inks).flatMap((ink) => namesOf([ink, `${ink.slice(0, -1)}7`]));
  assert.deepEqual(new Set([...Object.values(named), ...shaded]), new Set(names));
});

test("inks that would share a name are told apart by their shades", () => {
  const [sky, royal, navy, red] = ["#87ceeb", "#0a5fd2", "#000080", "#e60f0a"];
  assert.deepEqual(namesOf([navy, red, sky]), ["dark blue", "red", "light blue"]);
  assert.deepEqual(namesOf([sky, royal, navy]), ["light blue", "blue", "dark blue"]);
  assert.deepEqual(namesOf([navy, navy, red]), ["blue", "blue", "red"]);
});
