// The print page: choices, a preview of the real pages, and a download each for kit and key.

/** @import {Listed} from "../protocol.js" */
/** @import {Values} from "./form.js" */
import { NO_ANSWER, Refusal, request, sentence } from "../api.js";
import { button, h, submitted } from "../dom.js";
import { failed, heading, page, redraw, show } from "../screen.js";
import { announce } from "../voice.js";
import { today } from "../words.js";
import { fields, query, USUAL } from "./form.js";

const TYPING_PAUSE = 300;
const PATIENCE = 120_000;

/** @type {Values} */
const values = {
  ...USUAL,
  date: today(),
  ...Object.fromEntries(new URLSearchParams(location.search)),
};
/** @type {Listed[]} */
let games = [];
/** @type {Map<string, string[]>} */
const offers = new Map();

/** `path` is what was asked for, so the preview is stale whenever the choices give another. */
let preview = { path: "", summary: "", pages: 0, images: /** @type {string[]} */ ([]) };
let problem = "";
/** Whether the choices themselves were refused, so that asking again is of no use. */
let mistaken = false;
let showingKey = false;
let fetching = false;
let downloading = "";
let pause = 0;

/** The files on offer: the name in their address, and what to call them. */
function files() {
  if (values.make !== "kit") {
    return [
      { name: "worksheet", noun: "worksheets" },
      { name: "worksheet-key", noun: "key" },
    ];
  }
  const keyed = games.find(({ id }) => id === values.game)?.has_key;
  return [{ name: "kit", noun: "kit" }, ...(keyed ? [{ name: "key", noun: "key" }] : [])];
}

const shownFile = () => (showingKey && files()[1]) || files()[0];

/** @type {(name: string, format: string) => string} */
function address(name, format) {
  if (values.make === "reprint" && !values.code?.trim()) return "";
  const choices = query(values, offers.get(values.game) ?? []);
  return `/api/print/${encodeURIComponent(values.game)}/${name}.${format}?${choices}`;
}

const wanted = () => address(shownFile().name, "json");

/** @param {string} base64 */
function picture(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
}

/** Bring the preview up to date. One request at a time, so that typing never fills the queue. */
async function refresh() {
  const path = wanted();
  if (fetching || path === preview.path) return;
  fetching = true;
  let made = { summary: "", pages: 0, images: [] };
  let refusal = "";
  mistaken = false;
  try {
    if (path) made = await request(path, undefined, PATIENCE);
  } catch (error) {
    refusal = sentence(error);
    mistaken = error instanceof Refusal && error.status === 400;
  }
  fetching = false;
  if (path !== wanted()) return refresh();
  const stale = preview.images;
  preview = { ...made, path, images: made.images.map(picture) };
  problem = refusal;
  announce(problem || preview.summary);
  redraw();
  for (const image of stale) URL.revokeObjectURL(image);
}

/** @param {Values} change */
function choose(change) {
  Object.assign(values, change);
  if (change.game || change.make) showingKey = false;
  // The address holds the choices, so they survive a reload and can be bookmarked.
  const kept = Object.entries(values).filter(
    ([name, value]) => value && value !== (name === "date" ? today() : USUAL[name]),
  );
  clearTimeout(pause);
  pause = setTimeout(() => {
    history.replaceState(null, "", `?${new URLSearchParams(kept)}`);
    refresh();
  }, TYPING_PAUSE);
  redraw();
}

/** Fetched rather than linked, so that a refusal is shown here and not saved as a file. */
async function download(/** @type {string} */ name) {
  const filename = `${values.game}-${name}.pdf`;
  downloading = name;
  redraw();
  try {
    const response = await fetch(address(name, "pdf"));
    if (response.ok) {
      const href = URL.createObjectURL(await response.blob());
      Object.assign(document.createElement("a"), { href, download: filename }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    problem = response.ok ? "" : (await response.json()).message;
  } catch {
    problem = NO_ANSWER;
  }
  downloading = "";
  announce(problem || `Downloaded ${filename}.`);
  redraw();
}

function retry() {
  preview.path = "";
  redraw();
  refresh();
}

function result() {
  const busy = wanted() !== preview.path;
  const { noun } = shownFile();
  const downloads = files().map(({ name, noun }, i) =>
    button(
      downloading === name ? "Making the PDF…" : `Download the ${noun}`,
      () => download(name),
      {
        class: i === 0 && "primary",
        disabled: Boolean(downloading) || !wanted() || (mistaken && !busy),
      },
    ),
  );
  const flip = () => {
    showingKey = !showingKey;
    redraw();
    refresh();
  };
  const status = wanted() ? preview.summary : "Type the code from the foot of the sheet.";
  const images = preview.images.map((src, i) =>
    h("img", { src, alt: `Page ${i + 1} of the ${noun}` }),
  );
  const partly = `These are the first ${images.length} of ${preview.pages} pages. `;
  return h(
    "section.stack.result",
    { "aria-label": "Preview and downloads" },
    h("div.row.downloads", null, downloads),
    h(
      "div.row.apart",
      null,
      problem && !busy
        ? [
            h("p.problem", null, problem),
            !mistaken && button("Try again", retry, { class: "quiet" }),
          ]
        : h("p.summary", null, busy && wanted() ? "Making the pages…" : status),
      files().length > 1 &&
        images.length > 0 &&
        button(`Show the ${showingKey ? files()[0].noun : "key"}`, flip, { class: "quiet" }),
    ),
    images.length > 0 &&
      h(
        "div.tray",
        { tabindex: 0, role: "group", "aria-label": "The first pages" },
        h("div.pages", { "aria-busy": busy }, images),
      ),
    h(
      "small",
      null,
      preview.pages > images.length && partly,
      "Print at 100% (actual size), not “fit to page”.",
    ),
  );
}

async function open() {
  games = await request("/api/games");
  if (!games.some(({ id }) => id === values.game)) values.game = games[0].id;
  await Promise.all(
    games.map(async ({ id }) => {
      const { paper, kit } = await request(`/api/print/${encodeURIComponent(id)}`);
      values.paper ??= paper;
      offers.set(id, kit);
    }),
  );
  show(() =>
    page(
      { key: "print", title: "Print" },
      heading("Print a kit or worksheets"),
      h(
        "div.workshop",
        null,
        h(
          "form.panel.stack",
          { onsubmit: submitted(refresh), novalidate: true, "aria-label": "Choices" },
          fields({ values, games, offers: offers.get(values.game) ?? [], choose }),
        ),
        result(),
      ),
    ),
  );
  await refresh();
}

open().catch(failed);
