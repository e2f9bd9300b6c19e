// What a browser keeps of games and drills, and the file that carries it to another device.

import "./window.js";

import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { beforeEach, mock, test } from "node:test";
import { habitsIn, keep } from "../../src/tercet/web/practice/tallies.js";
import { loadFile, saveFile } from "../../src/tercet/web/progress/file.js";
import { bests, recentPace } from "../../src/tercet/web/storage/history.js";
import { recall } from "../../src/tercet/web/storage/memory.js";
import { device, fixture, holding } from "./storage.js";

const DRILL = "set81 judge";
const habits = () => habitsIn(DRILL);
const answer = (kind, right, seconds) => keep(DRILL, { question: { kind }, right, seconds });

const load = (content) =>
  loadFile(new File([typeof content === "string" ? content : JSON.stringify(content)], "p.json"));

const made = mock.method(URL, "createObjectURL");
function save() {
  saveFile();
  return resolveObjectURL(made.mock.calls.at(-1).result).text();
}

beforeEach(() => holding());

test("what version 2 kept in a browser is still read", () => {
  const kept = fixture("browser-storage-2.json");
  holding(kept);
  Object.assign(kept["tercet.2.practice"][DRILL][0], { device: "1.9 0.9 0.74", answers: 0 });
  kept["tercet.2.games"][1].figures.kinds = recall("games")[1].figures.kinds;
  for (const [key, value] of Object.entries(kept)) {
    const found = recall(key.replace("tercet.2.", ""));
    assert.deepEqual(found, value.constructor === Object ? { ...found, ...value } : value);
  }
});

test("what version 3 kept and a file of version 2 are read as they are", async () => {
  const saved = fixture("progress-file-2.json");
  for (const arrive of [() => load(saved), () => holding(fixture("browser-storage-3.json"))]) {
    await arrive();
    for (const name of ["games", "practice"]) assert.deepEqual(recall(name), saved[name]);
  }
});

test("files sent to and fro keep both devices' drills once", async () => {
  const [phone, laptop] = [device(), device()];
  async function send(from, to) {
    const file = await from(save);
    await to(() => load(file));
    return file;
  }
  await phone(() => answer(1, true, 2));
  await laptop(() => answer(1, true, 4));
  await laptop(() => answer(2, false, 9));
  const first = await send(laptop, phone);
  await send(phone, laptop);
  await send(laptop, phone);
  const both = [
    { kind: 1, there: 2, taken: 2, seconds: 3 },
    { kind: 2, there: 1, taken: 0, seconds: 0 },
  ];
  assert.deepEqual(await phone(habits), both);
  assert.deepEqual(await laptop(habits), both);

  await laptop(() => answer(2, true, 5));
  await send(laptop, phone);
  await phone(() => load(first));
  assert.deepEqual(await phone(habits), [both[0], { kind: 2, there: 1.9, taken: 1, seconds: 5 }]);
});

test("a file loads once, and the earlier attempt at a puzzle counts", async () => {
  const saved = fixture("progress-file-1.json");
  const daily = saved.games.find((game) => game.puzzle);
  const later = { ...daily, code: "99", at: daily.at + 9000, seconds: 1 };
  const attempt = { id: "99/1", at: later.at, timely: true, solved: true };
  holding({ "tercet.2.games": [later], "tercet.2.dailies": { "daily 2031-03-14": attempt } });

  assert.equal(await load(saved), saved.games.length);
  const games = recall("games");
  const counted = games.filter((game) => game.puzzle && game.counts).map((game) => game.seconds);
  assert.deepEqual(counted, [daily.seconds]);
  for (const name of ["dailies", "tables"]) assert.deepEqual(recall(name), saved[name]);

  assert.equal(await load(saved), 0);
  assert.deepEqual(recall("games"), games);
  assert.deepEqual(habits(), saved.practice[DRILL]);
});

test("a wrong file is refused with its cause and changes nothing", async () => {
  const saved = fixture("progress-file-1.json");
  const withGame = (change) => ({
    ...saved,
    games: [...saved.games, { ...saved.games[0], ...change }],
  });
  for (const [content, cause] of [
    ["", /not a progress file/],
    [{ ...saved, version: 99 }, /newer Tercet/],
    [JSON.stringify(saved).slice(0, 300), /damaged/],
    [[1, 2], /not a progress file/],
    [withGame({ date: "2031-02-31" }), /damaged/],
    [withGame({ seconds: "fast" }), /damaged/],
    [withGame({ code: "../print" }), /damaged/],
    [{ ...saved, dailies: null }, /damaged/],
  ]) {
    await assert.rejects(load(content), cause);
  }
  assert.equal(localStorage.length, 0);
});

const past = (round, more) => ({ code: "1", round, title: "Sprint", date: "2031-03-14", ...more });
const figures = (sets) => ({ sets, seconds: 1, times: [1], wrong: 0, plain: true, kinds: [] });

test("with a time limit the best is the highest score, and a file carries it", async () => {
  const like = "sprint seconds=60";
  const games = [7, 9, 9, 3].map((points, i) =>
    past(4 - i, { like, points, seconds: 60, counts: true, figures: figures(points) }),
  );
  holding({ "tercet.3.games": games });
  const file = await save();
  holding();
  await load(file);
  assert.deepEqual(bests(recall("games")), [games[2]]);
});

test("a rival's pace follows the last five games of the same game", () => {
  const paceAfter = (...played) => {
    const games = played.map(([like, seconds, sets], i) =>
      past(i, { like, seconds, figures: figures(sets) }),
    );
    holding({ "tercet.3.games": games });
    return recentPace("set81");
  };
  assert.equal(paceAfter(["set27", 50, 9]), 30);
  assert.equal(paceAfter(["set81", 400, 20], ["set81 table=15", 200, 20]), 15);
  assert.equal(paceAfter(...Array(5).fill(["set81", 100, 10]), ["set81", 900, 10]), 10);
  assert.equal(paceAfter(["set81", 90, 0]), 120);
  assert.equal(paceAfter(["set81", 5, 20]), 2);
});
