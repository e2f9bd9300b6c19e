// What other programs give the page: a browser's voices, and a proxy's refusals.

import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";

let names = [];
globalThis.speechSynthesis = window.speechSynthesis = {
  getVoices: () => names.map((lang) => ({ lang, localService: true })),
};
const { noVoice } = await import("../../src/tercet/web/ui/voice.js");
const { request } = await import("../../src/tercet/web/transport.js");

test("a voice is found however its language is written", () => {
  for (const name of ["en", "en-GB", "en_US", "eng-US-f000", "eng-USA-default"]) {
    names = ["", "deu-DE-f000", name];
    assert.equal(noVoice(), "", name);
  }
  names = ["", "deu-DE-f000", "enm"];
  assert.notEqual(noVoice(), "");
});

test("a proxy that refuses a large request is not taken for a dead server", async () => {
  globalThis.fetch = async () => new Response("<html>", { status: 413 });
  await assert.rejects(request("/api/design/open", {}, 1), /too large/);
});
